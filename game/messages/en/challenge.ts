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
} as const;
