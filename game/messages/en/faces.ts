export default {
  title: "Faces",
} as const;
