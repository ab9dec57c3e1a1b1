export default {
  // Imports
  sourceGrid: "Grid",
  sourceTiled: "Tiled map",
  sourceKMahjongg: "KMahjongg layout",
  sourceKyodai: "Kyodai layout",
  sourceFumen: "Fumen diagram",
  unknownFormat:
    "This is not a level, pack, replay or share link, nor a grid, Tiled JSON map, mahjong layout or fumen.",
  xml: "This is XML. If it is a Tiled map, save it from Tiled as JSON (.tmj).",
  boardTooLarge: "This does not fit a Link board: the limit is {max} × {max} cells.",
  roomTooLarge: "This map does not fit a Ricochet room: the limit is {width} × {height} tiles.",
  openQuote: "A cell opens with a double quote, but does not close with one.",
  sheetError: "A cell holds the spreadsheet error {found}. Mend its formula, or type its value.",
  allowGridRow: "a row of a grid: a list of cells in [ ]",
  allowGridCell: "a number or a text",
  allowLayoutRow: "a row of up to {width} dots and digits",
  allowIds: "a list of tile ids, or base64",
  layoutCutOff: "The layout is cut off: its bottom layer should have {height} rows of {width}.",
  fumenDamaged: "This fumen is cut off or damaged. Copy the whole of it again.",
  fumenTooLong: "This fumen is too long: the limit is {max} characters.",
  noTileLayer:
    "This map has no tile layer to make a board from, and no object of type hero to make it a room.",
  mapTooFull:
    "This map holds too much: the limit is {layers} layers, and {parts} objects and chunks.",
  tileCount: "Found {found} tiles, but the width and height call for {count}.",
  tileCompression:
    "Layers compressed with {found} cannot be read. In Tiled's map properties, set the tile layer format to CSV, zlib or gzip.",
  tilesDamaged: "The layer's data is cut off or damaged.",

  // What an import leaves out
  leftText: "The end of “{text}”, past {max} characters.",
  leftNotes: "Text beside the grid: {notes}",
  leftFaces:
    "Which tile is which: there are {count} values and only 52 faces, so all are dealt at random.",
  leftUpperTiles: {
    one: "{count} tile above the bottom layer.",
    other: "{count} tiles above the bottom layer.",
  },
  leftOverlaps: {
    one: "{count} tile that overlaps another.",
    other: "{count} tiles that overlap others.",
  },
  leftUnderWalls: {
    one: "{count} tile under a wall.",
    other: "{count} tiles under walls.",
  },
  leftLayers: {
    one: "The layer {names}.",
    other: "{count} layers: {names}.",
  },
  leftObjects: {
    one: "{count} object of a type or shape that Ricochet does not have: {names}.",
    other: "{count} objects of types or shapes that Ricochet does not have: {names}.",
  },
  leftProperties: {
    one: "The map property {names}.",
    other: "{count} map properties: {names}.",
  },
  leftOffsets: "Tile layer offsets of less than a whole tile.",
  leftComments: {
    one: "{count} comment on a later page.",
    other: "{count} comments on later pages.",
  },
  leftGarbage: "The garbage row under the floor.",
  leftFields: "Changes to the field on later pages.",

  // Commands
  helpCheck: `Usage: check PATH… [--json]

Checks levels, packs and folders, and gives each level's problems and verdict.
A PATH of - is standard input.

  --json   print one JSON object a level

Exits with 1 if a file is unreadable, or a level has an error or is unwinnable.`,
  helpSolve: `Usage: solve FILE [--seed N | --seeds A..B]

Searches for a win, and prints it as a replay on one line. A FILE of - is standard input.

  --seed N       the seed to play (default 1)
  --seeds A..B   a line for each seed from A to B

Exits with 1 if the file is unreadable, the level has an error or no win is found.`,
  helpReplay: `Usage: replay FILE

Runs replays again, and prints how each ended as a line of JSON. The file holds one replay,
or one a line. A FILE of - is standard input.

Exits with 1 if a replay is unreadable or has an illegal move, but not for a lost game.`,
  helpConvert: `Usage: convert FILE

Prints a level, pack, share link, grid, Tiled JSON map, mahjong layout or fumen as a format 1
level or pack. Its problems go to standard error. A FILE of - is standard input.

Exits with 1 if the file is unreadable.`,
  wrongOption: "{detail}.",
  noPath: "Name a file, or - for standard input.",
  onePath: "Name only one file.",
  bothSeeds: "Use --seed or --seeds, not both.",
  allowSeed: "a seed from 0 to {max}",
  allowSeeds: "a rising range of seeds from 0 to {max}, such as 1..10",
  allowFileName: "the name of a file in the same folder",
  noSuchFile: "There is no such file.",
  isFolder: "This is a folder; name a file.",
  cannotRead: "The file cannot be read: {detail}",
  replaysTooLarge:
    "This is larger than {megabytes} MB, the limit for a file of replays. The limit for one replay is 2 MB.",
  noLevels: "There are no levels here.",
  crashed: "Linkshot failed on this input, which is a bug: {detail}",
  cannotPlay: "The level has an error, so it cannot be played. {reason}",
  nothingToSolve: "No solution: an endless level cannot be won.",
  noSolution: "No solution was found with seed {seed}; the verdict is {verdict}. {reason}",
  leftOut: "left out: {what}",
  winnable: "winnable",
  unwinnable: "unwinnable",
  unknown: "unknown",
  endless: "endless",
  unplayable: "unplayable",
  unreadable: "unreadable",
} as const;
