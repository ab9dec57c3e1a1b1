export default {
  // Where a fault is
  onLine: "Line {line}: {reason}",
  inField: "{path}: {reason}",
  both: "{first} {second}",

  // Limits
  levelBytes:
    "This is larger than {megabytes} MB, the limit for a level, a replay or an unpacked share link.",
  packBytes:
    "This is larger than {megabytes} MB, the limit for a pack or an imported map, packed or unpacked. The limit for one level is 2 MB.",
  tooDeep: "The nesting is too deep: the limit is {max} brackets inside one another.",
  packLimit: "A pack holds at most {max} levels.",
  replayLimit: "The limit for a replay is two hours and {max} moves.",
  textTooLong: "It has {count} characters; the limit is {max}.",
  listTooLong: "It has {count} entries; the limit is {max}.",

  // Text and JSON
  empty: "There is nothing to read: it is empty.",
  notText:
    "This is not text in UTF-8, UTF-16 or GB18030. If it is a spreadsheet, save it as CSV or paste its cells.",
  badEncoding:
    "The file is marked as {encoding} but is not valid {encoding}. It may be cut off or damaged.",
  guessedEncoding:
    "The file is not UTF-8, so its encoding was guessed as {encoding}. Check that its text reads right.",
  severalFences: "The text holds several code blocks. Open one at a time.",
  jsonCutOff: "The JSON ends too soon: it is cut off, or a closing bracket is missing.",
  jsonValue: "JSON here, with keys and text in straight double quotes",
  jsonKey: "a key in double quotes",
  jsonColon: "a colon before it",
  jsonComma: "a comma or a closing bracket before it",
  jsonBracket: "a matching closing bracket",
  jsonEnd: "nothing after the last closing bracket",
  jsonCommentEnd: "*/ at the end of the comment",
  jsonQuote: "a closing double quote on the same line",
  jsonEscape: "text with a backslash written as \\\\ and a tab as \\t",
  keyTwice: "The key {key} is given twice, as {first} and as {second}. Keep one.",
  hugeNumber: "It holds a number too large to keep.",

  // Fields
  expected: "Found {found}, but expected {allowed}.",
  missing: "It is missing; expected {allowed}.",
  strayCharacter: "Found {found} as character {place}, but expected {allowed}.",
  didYouMean: "{reason} Did you mean {guess}?",
  allowWhole: "a whole number from {min} to {max}",
  allowNumber: "a number from {min} to {max}",
  allowAnyWhole: "a whole number",
  allowAny: "a number",
  allowTime: 'whole seconds from 0 to {max}, or a time such as "4:00"',
  allowSomeText: "text of {min} to {max} characters in double quotes",
  allowItems: "a list of {count} entries in [ ]",
  notAPicture:
    "A picture must be held in the file itself, as a PNG, JPEG or WebP data URL (data:image/png;base64,…). An address is not taken.",
  pictureDamaged: "The picture says that it is a {type}, but its bytes are not those of one.",
  pictureTooLarge: "The picture is {width} × {height} pixels; the limit is {max} × {max}.",
  allowText: "text in double quotes",
  allowLetters: "text made of {letters}",
  allowOneOf: "one of {options}",
  allowExactly: "{value}",
  allowTuple: "a list of {count} numbers in [ ]",
  allowRows: "a list of rows in [ ], each a {allowed}",
  allowList: "a list in [ ]",
  allowListFrom: "a list in [ ] of at least {min}",
  allowObject: "an object with keys and values",
  allowTextOrBytes: "the text or the bytes of a file",
  allowSite: "the address of a site, such as https://example.org/games/",
  level: "a level",
  pack: "a pack",
  replay: "a replay",
  newerFormat:
    "This is format {found}, and this Linkshot reads formats up to {known}. Open it with a newer Linkshot.",
  valueNeedsFormat: 'Found {found}, which needs format {format}. Set "format": {format} to use it.',
  packOfNames:
    "Found the file name {name}, but expected a whole level. Open the level files that this pack lists.",

  // Warnings
  unknownKey: "The key {key} is unknown. It is kept, but has no effect.",
  keyNeedsFormat:
    "The key {key} is unknown in this format. It is kept, but has no effect. To use it, set format {format} in the file.",
  unknownTheme: "The theme {found} is unknown, so the game's own is shown. This game has {names}.",
  shortRows: {
    one: "Row {rows} is short, and was padded with empty cells to {width}.",
    other: "Rows {rows} are short, and were padded with empty cells to {width}.",
  },
  badSolution: "The stored solution cannot be read, and was left out. {reason}",
  moreWarnings: "There are more warnings than can be listed.",

  // Share links
  linkCutOff:
    "This link is cut off: its end is missing. Copy the whole link, or ask for the level as a file.",
  linkDamaged:
    "This link is damaged: part of it was changed or lost. Copy it again, or ask for the level as a file.",
  linkNewer: "This link was made by a newer Linkshot. Open it with one.",
} as const;
