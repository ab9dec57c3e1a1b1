/** Pictures and characters as pixels to find a shape in. */
import { LIMITS } from "../../game/core/limits.ts";
import { message, Refusal } from "../../game/core/message.ts";
import { canvasFont } from "../../game/ui/canvas/palette.ts";

/** Several pixels for each cell of the largest board. */
const SIDE = 320;

export async function picturePixels(file: File): Promise<ImageData> {
  if (file.size > LIMITS.packBytes) {
    throw new Refusal(message("editor.pictureTooLarge", { megabytes: LIMITS.packBytes / 2 ** 20 }));
  }
  // An image element reads SVG too, which `createImageBitmap` does not.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
  } catch {
    throw new Refusal(message("editor.notAPicture", { name: file.name }));
  } finally {
    URL.revokeObjectURL(image.src);
  }
  const [width, height] = [image.naturalWidth || SIDE, image.naturalHeight || SIDE];
  const scale = SIDE / Math.max(width, height);
  return painted(width * scale, height * scale, (context) => {
    context.imageSmoothingEnabled = scale < 1;
    // A quicker reduction skips pixels, and thin lines with them.
    context.imageSmoothingQuality = "high";
    context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  });
}

export function textPixels(text: string): ImageData {
  const size = SIDE / 2;
  return painted(size * (text.length + 1), SIDE, (context) => {
    context.font = canvasFont(size, 900);
    // Few fonts have a heavy weight for every script, and thin strokes fall between the cells.
    context.lineWidth = size / 24;
    context.strokeText(text, size / 2, SIDE * 0.7);
    context.fillText(text, size / 2, SIDE * 0.7);
  });
}

function painted(
  width: number,
  height: number,
  paint: (context: CanvasRenderingContext2D) => void,
): ImageData {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  const context = canvas.getContext("2d", { willReadFrequently: true })!;
  paint(context);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}
