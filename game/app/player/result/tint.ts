import { penOf } from "../../../ui/pictures/canvas.ts";

/** How bright a tint may be, from 0 to 255, and still carry muted text. */
const TINT_BRIGHTNESS = 40;

/**
 * The colour of a place, dark enough to write on. It is taken from the picture's left and right
 * edges, where the place shows and the level does not.
 */
export function tintOf(picture: HTMLCanvasElement): string {
  const side = 24;
  const pen = penOf({ width: side, height: side });
  pen.imageSmoothingQuality = "high";
  pen.drawImage(picture, 0, 0, side, side);
  const edges = pen.getImageData(0, 0, side, side).data
    .filter((_, index) => [0, side - 1].includes((index >> 2) % side));
  // The median is the colour that there is most of. A mean of red and green would be mud.
  const [red, green, blue] = [0, 1, 2].map((channel) =>
    edges.filter((_, index) => index % 4 === channel).sort((a, b) => a - b)[side]
  );
  // A pale colour goes grey when it is dimmed, so most of its white is taken out first.
  const white = 0.55 * Math.min(red, green, blue);
  const brightness = 0.25 * red + 0.65 * green + 0.1 * blue - white;
  const dimming = Math.min(TINT_BRIGHTNESS / (brightness || 1), 2);
  return `rgb(${[red, green, blue].map((it) => Math.round((it - white) * dimming)).join(" ")})`;
}
