export default {
  // Imports
  sourceGrid: "Grid",
  sourceWorkbook: "Excel workbook",
  sourceWords: "Word list",
  sourceTiled: "Tiled map",
  sourceKMahjongg: "KMahjongg layout",
  sourceKyodai: "Kyodai layout",
  sourceMah: "Mah layout",
  sourceFumen: "Fumen diagram",
  sourceField: "Falling-block field",
  partHeader: "First row",
  partIndex: "First column",
  partLayer: "Layer “{name}”",
  pasteInstead: "Paste into this level",
  doesNotPaste: "These cells do not fit this level, or hold letters that it does not use.",
  partsTaken: "Take into the level",
  unknownFormat:
    "This is not a level, pack, replay or share link, nor a grid, map or layout. {cause}",
  "unlike-address": "It looks like an address. Download the file that it leads to, and open that.",
  "unlike-markup":
    "It looks like HTML or XML, and is no Tiled map. From a web page, copy the table itself.",
  "unlike-code":
    "It looks like source code. If it holds a grid, copy just that array, with all its brackets.",
  "unlike-log": "It looks like a log.",
  "unlike-prose": "It looks like ordinary writing.",
  "unlike-records":
    "It looks like a table of data: its cells are not short values that repeat, as tiles do. A word list has just two columns.",
  "unlike-unclear":
    "It has no clear rows and columns. If it is a grid, put commas between its cells.",
  isProgress:
    "This is a player's progress, not a level. Open it in the game, which takes the progress in.",
  isKeys:
    "This is a file of edit keys, not a level. Open it in the editor, which takes the keys in.",
  isTileset: "This is a Tiled tileset, not a map. Open it together with the map that uses it.",
  isTemplate: "This is a Tiled template, not a map. Open it together with the map that uses it.",
  bareLevels:
    'This is a bare list of levels. To make it a pack, put it in an object under the key "levels".',
  noPairs: "There are no pairs here. Write one pair on each line, as in “cat = 猫”.",
  allTooLong: "No pair of this list fits on tiles. {first}",
  tooManyPairs: "This list is too long: the limit is {max} lines.",
  photosTitle: "My photos",
  wordsTitle: "My words",
  ownTitle: "My words and photos",
  photoNumber: "Photo {number}",
  readingPhotos: "Reading your photos",
  readingPhoto: "Reading photo {number} of {count}…",
  stopReading: "Cancel",
  photoTwice: "{name} is the same picture as another.",
  tooManyPhotos: "The photos from {name} on: a pack holds {max} at most.",
  onePhoto: "A level needs at least two photos.",
  readAsGrid: "Read it as a grid",
  readAsWords: "Read it as a word list",
  download: "Download",
  leftOutOfList: "Left out of the list",
  notAPhoto: "{name} is not a picture that this browser can read. Try a JPEG or PNG.",
  photoIsHeic:
    "{name} is a HEIC photo, which this browser cannot read. Save it as a JPEG, or use Safari.",
  photoTooLarge: "{name} is over the limit of {megabytes} MB for a picture.",
  xmlDamaged: "The XML is cut off or damaged.",
  xmlEntities: "The XML declares entities, which are not read.",
  xmlTooDeep: "The nesting is too deep: the limit is {max} XML elements inside one another.",
  xmlTooFull: "The XML holds too much: the limit is {max} tags.",
  notAWorkbook:
    "This is a zip archive, and no Excel workbook. Unpack it; or, if it is a spreadsheet, save it as .xlsx or CSV.",
  workbookDamaged: "The workbook is cut off or damaged.",
  formulaNotRun:
    "The formula in cell {cell} has no saved value. Open the workbook in a spreadsheet program and save it again.",
  abridged:
    "The array is shortened with “...”, so some of its cells are missing. Print the whole of it.",
  severalGrids:
    "There are several grids here ({names}), and it is not clear which is the board. Keep one.",
  boardTooLarge: "This does not fit a Link board: the limit is {max} × {max} cells.",
  roomTooLarge: "This map does not fit a Ricochet room: the limit is {width} × {height} tiles.",
  openQuote: "A cell opens with a double quote, but does not close with one.",
  sheetError: "A cell holds the spreadsheet error {found}. Mend its formula, or type its value.",
  allowGrid: "a grid, as in the other entries",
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
    "Layers compressed with {found} cannot be read. In Tiled's map properties, set the tile layer format to CSV, zlib, gzip or Zstandard.",
  tilesDamaged: "The layer's data is cut off or damaged.",
  needsLinked: "The types of this map's objects are in another file. {files}",
  linkedMissing: {
    one:
      "The file {names} is missing. Open it together with the map, or put it in the map's folder.",
    other:
      "The files {names} are missing. Open them together with the map, or put them in the map's folder.",
  },
  linkedUnreadable: {
    one: "The file {names} is damaged, or is no Tiled tileset or template.",
    other: "The files {names} are damaged, or are no Tiled tilesets or templates.",
  },
  tooManyLinked: "This map refers to too many files: the limit is {max} tilesets and templates.",

  // What an import leaves out
  leftText: "The end of “{text}”, past {max} characters.",
  leftNotes: "Text beside the grid: {names}",
  leftHeader: "The header row: {names}.",
  leftIndex: "The index column: {names}.",
  leftOneSide: "The line “{text}”, which has only one side.",
  leftLongPair: "The pair with “{text}”, which is over the {max} characters that a tile holds.",
  leftLongFace:
    "“{text}”, which is over the {max} characters that a tile holds. Its tiles show a letter.",
  leftBeside: "Text beside the list: {names}",
  leftRepeats: "Pairs that were in the list already: {names}.",
  leftMoreLines: {
    one: "{count} more line with one side, or one too long.",
    other: "{count} more lines with one side, or one too long.",
  },
  leftKeys: {
    one: "The field {names}.",
    other: "{count} fields: {names}.",
  },
  leftSheets: {
    one: "The sheet {names}, which is hidden or holds no grid that fits.",
    other: "{count} sheets that are hidden or hold no grid that fits: {names}.",
  },
  leftColours: "The colours of the cells.",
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
  leftHalfSteps: "Half steps: tiles between two cells moved up or left.",
  leftCategory: "The category “{name}”.",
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
  leftOutlines: {
    one:
      "The ellipse or capsule shape of {names}: walls and crates are boxes, and balls are circles.",
    other:
      "The ellipse or capsule shapes of {count} objects ({names}): walls and crates are boxes, and balls are circles.",
  },
  leftTurns: "The rotation of things that do not turn, such as people and barrels: {names}.",
  leftBends: "The bends in a polyline, since a rope runs straight from end to end: {names}.",
  leftProperties: {
    one: "The map property {names}.",
    other: "{count} map properties: {names}.",
  },
  leftObjectProperties: "Properties of objects: {names}.",
  leftLayerProperties: "Properties of layers: {names}.",
  leftOffsets: "Offsets of layers and tilesets that do not move a layer by whole tiles.",
  leftComments: {
    one: "{count} comment on a later page.",
    other: "{count} comments on later pages.",
  },
  leftGarbage: "The garbage row under the floor.",
  leftPages: "The pages from {page} on, where the field is redrawn.",
  leftFumens: {
    one: "{count} more fumen in the text.",
    other: "{count} more fumens in the text.",
  },
  leftHeight: "The height to clear, {height}.",

  // Commands
  helpCheck: `Usage: check PATH… [--json] [--study]

Checks levels, packs and folders, and gives each level's problems and verdict.
A PATH of - is standard input.

  --json   print one JSON object a level
  --study  also measure each level's difficulty, from 0 to 1

Exits with 1 if a file is unreadable, or a level has an error or is unwinnable.`,
  helpSolve: `Usage: solve FILE [--seed N | --seeds A..B]

Searches for a win, and prints it as a replay on one line. A FILE of - is standard input.

  --seed N       the seed to play (default 1)
  --seeds A..B   a line for each seed from A to B

Exits with 1 if the file is unreadable, the level has an error or no win is found.`,
  helpGenerate: `Usage: generate GAME [--seed N] [--difficulty 1..5] [--count N] [--upright]

Prints new levels of link, ricochet or blocks, one a line, each with its proof.
The same words give the same levels everywhere.

  --seed N         the first level's seed; each later level has the next (default 1)
  --difficulty N   from 1 to 5, such as 2 or 3.5 (default 3)
  --count N        how many levels (default 1)
  --upright        levels for a phone held upright`,
  helpReplay: `Usage: replay FILE

Runs replays again, and prints how each ended as a line of JSON. The file holds one replay,
or one a line. A FILE of - is standard input.

Exits with 1 if a replay is unreadable or has an illegal move, but not for a lost game.`,
  helpConvert: `Usage: convert FILE

Prints a level, pack, share link, word list, grid, workbook, Tiled map, mahjong layout or
fumen as a level or pack. Its problems go to standard error. A FILE of - is standard input.

Exits with 1 if the file is unreadable.`,
  wrongOption: "{detail}.",
  noPath: "Name a file, or - for standard input.",
  onePath: "Name only one file.",
  bothSeeds: "Use --seed or --seeds, not both.",
  nameAGame: "Name one of these games: {names}.",
  allowDifficulty: "a difficulty from 1 to {max}",
  allowCount: "a count from 1 to {max}",
  measured: "difficulty: {value}",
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
