import { readSource } from "./project.ts";

/** Fluent Emoji's names for the faces `A` to `Z`, then `a` to `z`. */
const NAMES = `
  red-apple banana grapes watermelon carrot broccoli mushroom eggplant panda frog fox penguin
  octopus spouting-whale butterfly lady-beetle sunflower cactus four-leaf-clover maple-leaf tulip
  snowflake rainbow fire star crescent-moon
  droplet gem-stone crown key bell anchor rocket sailboat bicycle balloon soccer-ball game-die
  guitar artist-palette doughnut pizza ice-cream lollipop hot-beverage red-paper-lantern
  wrapped-gift light-bulb magnet umbrella purple-heart ghost
`.trim().split(/\s+/);

export const FACES_PACKAGE = "node_modules/@iconify-json/fluent-emoji-flat";

interface IconSet {
  width: number;
  height: number;
  icons: Record<string, { body: string }>;
}

/** The generated files that tile sets load, by the names that `fetchAsset` takes. */
export async function faceAssets(): Promise<Record<string, unknown>> {
  return { faces: await pickFaces() };
}

/** The tile faces, each a complete SVG document. */
async function pickFaces(): Promise<string[]> {
  const { width, height, icons }: IconSet = JSON.parse(
    await readSource(`${FACES_PACKAGE}/icons.json`),
  );
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  return NAMES.map((name) =>
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${icons[name].body}</svg>`
  );
}
