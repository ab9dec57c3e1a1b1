export default {
  title: "Daily levels",
  today: "Today",
  todaysTable: "Today’s scores",
  noStreak: "Win today to start a streak",
  monthBefore: "Previous month",
  monthAfter: "Next month",
  daysWon: { one: "{count} day won", other: "{count} days won" },
  about:
    "Everybody gets the same level on the same date. Open a day that you missed: winning it mends your streak.",
  copy: "Copy result",
  yourResult: "Your result",
  copied: "Copied. Paste it into a chat.",
  copyByHand: "It is selected. Copy it with Ctrl+C, or press and hold it.",
  notYet: "By the server’s clock that day has not come yet. Check this device’s date.",
} as const;
