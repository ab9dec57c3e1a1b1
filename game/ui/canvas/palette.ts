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

let colours: Palette | undefined;

/** The colours that `static/css/base.css` defines, for drawing on a canvas. */
export function palette(): Palette {
  if (colours) return colours;
  const style = getComputedStyle(document.documentElement);
  const entries = NAMES.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return colours = Object.fromEntries(entries) as Palette;
}

/** The page's typeface as a canvas `font`. */
export function canvasFont(pixels: number, weight = 800): string {
  return `${weight} ${pixels}px "Nunito Variable", system-ui, sans-serif`;
}
