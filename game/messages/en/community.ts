export default {
  noPack: "There is no such pack. It may have been deleted.",
  stalePack: "This pack has been changed elsewhere since it was opened.",
  needsPackKey: "That takes this pack’s edit key.",
  packNotInTrash: "This pack is not in the trash.",
  shippedHasNone: "Levels that come with Linkshot have no plays, likes or reports.",
  noPlay: "This game is no longer kept. Only the latest games are.",
  badIndex: "level must be a level’s place in the pack, from 0 to {most}.",
  badBrowser: "A like is named by 16 to 64 letters, digits, - or _.",
  badReason: "Say what is wrong, in 1 to {most} characters.",
  badCount: "{name} must be a whole number from 0 up.",
  badShare: "{name} must be a number from 0 to 1.",
} as const;
