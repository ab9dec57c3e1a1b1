export default {
  space: "Space",
  nothingDone: "Nothing was done.",
  notChanged: "Not changed.",
  refused: "{outcome} {reason}",
  cannotBe: "{label} cannot be “{text}”. {expected}",
  cannotBeEmpty: "{label} cannot be empty.",
  expectText: "Type at least one character.",
} as const;
