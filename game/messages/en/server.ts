export default {
  unreachable: "The server did not answer. Check that it is running and that you are online.",
  notKeys: "This is not a file of edit keys. Choose one that was exported from the editor.",
} as const;
