export default {
  place: "Place",
} as const;
