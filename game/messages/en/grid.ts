export default {
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  fit: "Fit to the window",
  keyZoom: "Zoom; or use the wheel, or pinch",
  keyPan: "Hold and drag to pan; or drag with the middle button or two fingers",
} as const;
