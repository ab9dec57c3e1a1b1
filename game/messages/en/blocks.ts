export default {
  tagline: "Turn falling pieces, fill rows and dig your way out.",
  rowTooWide:
    "This row has {found} cells, but the field is {width} wide. Shorten it, or raise the width in size.",
  boardTooTall:
    "The board has {found} rows, but the field is {height} high. Remove rows, or raise the height in size.",
  tooMuchGarbage:
    "Found {found} garbage rows, but under this board the field has room for 0 to {room}.",
  nothingToClear: "The goal is to clear the starting cells, but the field is empty.",
  askForLines: "Ask for lines instead",
  fullRows: {
    one: "A row is already full, and will clear with the first piece.",
    other: "{count} rows are already full, and will clear with the first piece.",
  },
  removeFullRows: "Remove full rows",
  shortSupply: "The goal takes at least {needed} pieces, but the supply has {found}.",
  useBags: "Use shuffled bags",
  luckyGarbage: "Garbage differs from game to game, so this supply may not win every time.",
  removeGarbage: "Remove the garbage",
  shortClock: "The goal takes at least {count} pieces: more than two a second on this clock.",
  allowSeconds: "Allow {seconds} seconds",
  toppedOut: "The stack reached over the top.",
  outOfPieces: "The pieces ran out.",
  endlessHasNoWin: "An endless level has no goal to reach.",
  searchGaveUp:
    "There are too many ways to place these pieces to try them all. Win a playtest to prove it.",
  noPlacementWins:
    "Every way to place these pieces was tried, with slides, spins and hold. None reaches the goal.",
  notWithThisSeed: "The random start that was tried cannot be won, but another might be.",
  tooManyMoves: "The win that was found takes more moves than a replay can hold.",
  winnableIn: { one: "Winnable with one piece", other: "Winnable with {count} pieces" },
  factHasty: "A bot that never plans ahead wins {wins} of {games} games.",
  factTucks: {
    one: "The solution slides or spins one piece under an overhang.",
    other: "The solution slides or spins {count} pieces under overhangs.",
  },
  factPace: {
    one: "The clock asks for one piece a minute.",
    other: "The clock asks for {count} pieces a minute.",
  },
} as const;
