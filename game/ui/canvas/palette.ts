const NAMES = [
  "ink",
  "bar",
  "panel",
  "control",
  "text",
  "muted",
  "accent",
  "good",
  "lives",
  "tile",
] as const;

export type Palette = Record<typeof NAMES[number], string>;

/** The colours that CSS gives an element, for drawing on a canvas. See `static/css/base.css`. */
export function paletteOf(element: Element): Palette {
  const style = getComputedStyle(element);
  const entries = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return Object.fromEntries(entries) as Palette;
}

/** The page's typeface as a canvas `font`. */
export function canvasFont(pixels: number, weight = 800): string {
  return `${weight} ${pixels}px "Nunito Variable", system-ui, sans-serif`;
}
