// Tells a browser that is too old so, in a syntax that any browser reads. Between them, these three
// features arrived in Safari 16.4, Chrome 111 and Firefox 115.
if (
  !([].toSorted && typeof CompressionStream === "function" &&
    CSS.supports("color", "color-mix(in srgb, red, blue)"))
) {
  document.getElementById("app").hidden = true;
  document.getElementById("old-browser").hidden = false;
}
