export default {
  firstTimed: "Shot {number} must be fired {from} to {to} seconds after the start.",
  laterTimed: "Shot {number} must follow the one before by {from} to {to} seconds.",
  uses: "Used in the solution: {thing}.",
  ignores: "Not used in the solution: {thing}.",
} as const;
