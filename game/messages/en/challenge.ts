export default {
  // Hosting
  host: "Host a challenge",
  aboutHosting:
    "You get a code. Players give a name and all play the same game, and you see how each one does.",
  liveRace: "Live race",
  aboutLive: "Everybody starts at once, when you say so.",
  ownTime: "In their own time",
  aboutOwnTime: "Everybody plays when they like, as with homework.",
  onlyHere:
    "Only this computer can open the link. To let other devices on your network in, stop Linkshot and start it again with: {command}",
  qr: "QR code",
  tooLongForQr: "This link is too long for a QR code.",
  goTo: "Go to {address} and type the code",
  fullScreen: "Full screen",
  leaveFullScreen: "Leave full screen",
  playToo: "Play too",
  youHost: "You host",
  youPlay: "You play",
  noneHosted:
    "You host none yet. Open a level or a pack, choose Share, and then “Host a challenge”.",

  // The host's page
  notTheHost:
    "This browser does not hold the challenge's host key. Open the host link here, or use the browser that made the challenge.",
  wrongHostKey:
    "The key in this link is not the challenge's host key. Check that the link was copied whole.",
  toHostPage: "Go to the host's page",
  players: "Players",
  playerCount: { one: "{count} player", other: "{count} players" },
  tally: "Joined: {joined} · Finished: {finished}",
  nobodyYet: "Nobody has joined yet. Names appear here as they do.",
  attempts: "Attempts",
  noAttempts: "Each finished game appears here, won or lost, with its replay.",
  mostMissed: "Most missed pairs",
  mixedUp: "Mixed up:",
  downloadSheet: "Download CSV",
  removeName: "Remove {name}",
  aboutRemoving: "This player's attempts are deleted too.",
  hostLink: "Host link",
  aboutHostLink:
    "Keep this link, or open it on another device, to come back to this page. Whoever has it can see all results and delete the challenge, so do not give it to players.",
  close: "Close the challenge",
  aboutClosing:
    "It will take no more players or attempts, and cannot be opened again. The results stay.",
  delete: "Delete the challenge",
  aboutDeleting:
    "Every name, attempt and replay is deleted for good. Download the CSV first if you want to keep the results.",
  keptFor: "The challenge and its results are deleted {days} days after it was last used.",
  cancel: "Cancel",

  // Joining and playing
  challenge: "Challenge",
  needsServer:
    "Challenges need a Linkshot server, and this site has none. Ask the host for the whole link.",
  noSuchCode: "No challenge has the code {code}. Check it, or ask the host whether it was deleted.",
  deleted: "The host has deleted this challenge.",
  forget: "Remove it from your challenges",
  isClosed: "This challenge is closed.",
  whoSeesName: "The host and the other players see this name.",
  youWereRemoved: "The host has removed you. You can join again.",
  playingAs: "You play as {name}.",
  notYou: "Not {name}? Join as somebody else",
  allDone: "All done, {name}!",
  reconnecting: "No connection. Trying again…",
  sending: "Sending your result…",
  sentLater: "Your result is kept here, and is sent as soon as the connection is back.",
  notCounted: "This game was not counted. {reason}",
  standings: "Standings",
  levelsWon: "Levels",
  joined: "Joined",
  tried: "Tried",
  finished: "Finished",

  // A live race
  youAreIn: "You are in, {name}!",
  waitForPlayers: "The race can start once somebody has joined.",
  startWhenReady: "Start when everybody is in. Latecomers can still join.",
  waitForStart: "Waiting for the host to start the race…",
  waitForRound: "Waiting for the host to start the next round…",
  stayForRematch: "Stay on this page in case the host calls a rematch.",
  startRace: "Start the race",
  startRound: "Start round {number} of {total}",
  endRace: "End the race",
  stillRacing: {
    one: "{count} player has not won yet. A game that is still running will be stopped.",
    other: "{count} players have not won yet. Games that are still running will be stopped.",
  },
  rematch: "Rematch",
  toRematch: "Go to the rematch",
  getReady: "Get ready",
  go: "Go!",
  roundOf: "Round {number} of {total}",
  raceIsOn: "The race is on",
  raceOver: "The race is over",
  progress: "Everybody's progress",
  podium: "Podium",
  yourPlace: "You are number {place} of {total}",
  noPause:
    "A race has no pause, and your game is still running. If you end it, you can start again.",
  playOn: "Play on",
  raceGoesOn: "The race is still on!",
} as const;
