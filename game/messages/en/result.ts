export default {
  timeBonus: "Time +{points}",
  livesBonus: "Lives +{points}",
  nextLevel: "Next level",
  challenge: "Challenge a friend",
  watchReplay: "Watch replay",
  newBest: "New best! It was {score}.",
  yourName: "Your name",
  addScore: "Add score",
  checking: "Checking…",
  rank: "You are number {rank}.",
  hintedOffTables: "Games with a hint or an undo stay off the score table.",
  winUnhinted: "Win without a hint for the third star.",
  relaxedOffTables: "Relaxed games earn stars, but stay off the score tables.",
  winIsProof: "This win proves that the level can be won.",
  winIsNoProof: "This win does not count as a proof. {reason}",

  // What to do next
  goodTry: "Good try!",
  withoutClock: "Try without the clock",
  keepLives: "Three stars are for a win with no life lost.",
  backToResult: "Back to result",

  // Link
  bestCombo: "Top combo",
  pairs: "Pairs",
  misses: "Misses",
  cleared: "Cleared",
  linkAdvice: "Start at the edges: a path may run round the outside of the board.",
  linkStuckAdvice: "When a tile has several partners, take the one that frees the most.",
  missedPairs: "Pairs to practise",
  timesMissed: { one: "missed once", other: "missed {count} times" },
  practise: "Play just these",
  practice: "Missed pairs",

  // Ricochet
  shots: "Shots",
  par: "Par",
  banditsLeft: "Bandits left",
  keepToPar: {
    one: "Three stars are for a win with one shot.",
    other: "Three stars are for a win with {count} shots or fewer.",
  },
  ricochetAimAdvice: "Take your time, and follow the dotted line before you fire.",
  ricochetAdvice: "Try a different bounce: the ceiling and the floor count too.",

  // Blocks
  lines: "Lines",
  piecesPerSecond: "Pieces/s",
  speedReached: "You reached speed {speed}.",
  winWithoutUndo: "Win without undo for the third star.",
  blocksAdvice: "Keep the stack low and flat, and leave no holes in it.",
  blocksPuzzleAdvice: "The pieces come in the same order each time, so plan where each one goes.",

  // The result card
  share: "Share",
  card: "Result card",
  cardOf: "{title} in Linkshot. Score: {score}",
  record: "New best",
  relaxed: "Relaxed",
  yourTurn: "Your turn: scan to play",
  copy: "Copy",
  download: "Download",
  copied: "Copied. Paste it into a message.",
  copiedAsText:
    "Copied for an email or a document. Where only the text appears, copy the picture from its own menu: right-click it, or press and hold.",
  copyByHand: "This browser would not copy it. Right-click the picture, or press and hold it.",
  cannotShare: "This browser would not share it. Copy or download it instead.",
} as const;
