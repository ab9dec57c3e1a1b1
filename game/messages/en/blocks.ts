export default {
  name: "Blocks",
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
} as const;
