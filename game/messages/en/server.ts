export default {
  unreachable: "The server did not answer. Check that it is running and that you are online.",
  storageFailed: "This browser could not store that: its storage is full or blocked.",
  notKeys: "This is not a file of edit keys. Choose one that was exported from the editor.",
  noLevel: "There is no such level. It may have been deleted.",
  noRevision: "This level has no such earlier version.",
  noScore: "This level’s table has no such score.",
  notInTrash: "This level is not in the trash.",
  noRoute: "There is nothing at this address.",
  wrongMethod: "This address takes only {methods}.",
  exists: "Another level now has this id. Delete it or rename its file first.",
  stale: "This level has been changed elsewhere since it was opened.",
  needsVersion: "Send If-Match with the level’s ETag, so that newer work is not overwritten.",
  readOnly: "Levels that come with Linkshot are read-only. Remix this one to make it your own.",
  needsKey: "That takes this level’s edit key. Without it, you can remix the level.",
  needsAdmin: "That takes the admin token.",
  foreignHost:
    "This server answers only at localhost. Start it with --public to serve other names or to put it behind a proxy.",
  foreignOrigin: "This server takes no requests from another site’s pages.",
  rateLimited:
    "Too many requests from this address: the limit is {limit} a minute. Try again in {seconds} s.",
  databaseAway: "The server cannot reach its database just now. Try again in a moment.",
  busy: "The server has many scores to check. Try again in a moment.",
  internal: "Something went wrong on the server. Its log has the cause.",
  diskFailed:
    "The server could not use its data folder: it is read-only, missing or on a failing disk. The server’s log has the cause.",
  cutOff: "The request’s body was cut off.",
  badChoice: "{name} must be one of {choices}.",
  badLimit: "limit must be a whole number from 1 up.",
  badCursor: "after must be the next of an earlier page.",
  brokenFile: "This level’s file cannot be read. {reason}",
  unreadable: "The file could not be opened ({detail}).",
  badFileName:
    "Rename this file: its name must end in .json in lower case, hold no backslash, and differ from the ids of the shipped levels.",
  badName: "The name must be 1 to {most} characters, with at least one that can be seen.",
  otherSeed: "This game was played on a different deal from the one that everybody gets.",
  noChallenge:
    "There is no challenge with this code. Check the code: it may also have been deleted.",
  noPlayer: "This challenge has no such player.",
  noAttempt: "This challenge has no such attempt.",
  needsHostKey: "That takes this challenge’s host key.",
  needsPlayerKey: "That takes the key of a player in this challenge. Join it first.",
  levelOrPack: "Send either a level or a pack.",
  levelHasErrors: "“{title}” has an error, so nobody could play it. {reason}",
  nameTaken: "Someone here has that name already. Add a letter or a number to it.",
  challengeClosed: "The host has closed this challenge.",
  challengeFull: "This challenge is full: it holds {most} players.",
  tooManyAttempts: "A player can make at most {most} attempts at one challenge.",
  notStarted: "This round has not started yet.",
  notLive: "Only a live race is started by its host.",
  roundOutOfOrder: "Rounds start in order, and this is not the next one.",
  tooManyWatching: "Too many pages are following this challenge. Close a tab and try again.",
  tooManyWrongCodes: "Too many wrong codes from this address. Try again in {seconds} s.",
  otherLevel: "This game was played on a different level, or the level has changed since.",
  unplayable: "This level has errors, so it has no scores.",
  unfinished: "This game is not finished.",
  hinted: "A game with a hint or an undo does not go on the score table.",
  notWon: "Only a game that was won goes on this level’s table.",
  overBudget: "This replay took longer to check than the server’s limit of {seconds} s.",
  keyReused:
    "This Idempotency-Key was already used for a different request. Send that request again, or use a new key.",
  wrongAdminToken:
    "The server does not accept the admin token that this browser holds. Enter the current one in the editor’s keys dialog.",
  diskFull: "The server’s disk is full, so nothing was changed. Its admin must free some space.",
  recordsDamaged:
    "The server’s file of scores and keys, .linkshot/records.sqlite, is damaged. Its admin must restore a backup, or move the file away to start without them.",
  recordsGone:
    "The server’s file of scores and keys, .linkshot/records.sqlite, was removed or replaced, so nothing was changed. Its admin must put it back and restart the server.",
  recordsLocked:
    "Another program has locked the server’s file of scores and keys. Try again in a moment.",
  storageLimit:
    "This server has reached its storage limit of {megabytes} MB, so nothing was changed. Its admin can make room or raise the limit.",
  dailyLimit:
    "One address may store {megabytes} MB a day on this server, and this would be more. Try again in {hours} h.",
  timedOut:
    "The upload stalled, so the server stopped waiting for it. Check the connection and try again.",
  badIdempotencyKey: "Idempotency-Key must be 1 to 255 printable ASCII characters.",
  helpBackup: `Usage: backup FILE [--data FOLDER | --database URL]

Writes all that a server stores to one file: levels, earlier versions, the trash, scores and the
hashes of edit keys, with their dates. It is safe while the server runs. An earlier backup of that
name is replaced. --data is the server's data folder (levels/custom).
--database URL, or LINKSHOT_DATABASE_URL, names a PostgreSQL database instead.`,
  helpRestore: `Usage: restore FILE [--data FOLDER | --database URL]

Fills a data folder from a backup, wholly or not at all. The folder must be new or empty, and no
server may be running on it. --data names it (levels/custom).
--database URL, or LINKSHOT_DATABASE_URL, names a PostgreSQL database instead.`,
} as const;
