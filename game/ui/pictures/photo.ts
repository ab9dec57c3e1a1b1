/** From a user's picture file to a face's small data URL. Redrawing it drops its metadata. */
import { message, Refusal } from "../../core/message.ts";

/** A decoded picture, upright, and no larger than cropping needs. */
export type Photo = HTMLCanvasElement;

/** A part of a photo, in its pixels. */
export interface Crop {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** In characters. Fifty-two leave room in a level's 2 MB for the moves of a long replay. */
const MAX_PHOTO_LENGTH = 30_000;
const MAX_FILE_MEGABYTES = 64;
const CROPPING_SIDE = 1600;
/** A tile's side in pixels, and the quality to try at it. The last fits even pure noise. */
const ENCODINGS = [[320, 0.8], [320, 0.6], [256, 0.6], [192, 0.6], [128, 0.6], [64, 0.5]];

/** Some systems give a HEIC file no type. */
export function isPicture(file: File): boolean {
  return file.type.startsWith("image/") || /\.(hei[cf]|avif|webp|jpe?g|png)$/i.test(file.name);
}

/** Refuses, by its name, a file that this browser cannot decode. */
export async function decodePhoto(file: File, maxSide = CROPPING_SIDE): Promise<Photo> {
  const { name } = file;
  if (file.size > MAX_FILE_MEGABYTES * 2 ** 20) {
    throw new Refusal(message("imports.photoTooLarge", { name, megabytes: MAX_FILE_MEGABYTES }));
  }
  // Unlike `createImageBitmap`, an image element reads SVG, and follows the EXIF tag everywhere.
  const image = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    const [width, height] = [image.naturalWidth || maxSide, image.naturalHeight || maxSide];
    const isDrawing = file.type === "image/svg+xml";
    const scale = Math.min(maxSide / Math.max(width, height), isDrawing ? Infinity : 1);
    return drawn(width * scale, height * scale, (pen) => {
      pen.drawImage(image, 0, 0, pen.canvas.width, pen.canvas.height);
    });
  } catch {
    const isHeic = /hei[cf]$/i.test(file.type) || /\.hei[cf]$/i.test(name);
    throw new Refusal(message(isHeic ? "imports.photoIsHeic" : "imports.notAPhoto", { name }));
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

/** The largest square in the middle. */
export function middleSquare({ width, height }: Pick<Photo, "width" | "height">): Crop {
  const side = Math.min(width, height);
  return { x: (width - side) / 2, y: (height - side) / 2, width: side, height: side };
}

/** A data URL of at most `MAX_PHOTO_LENGTH`, as sharp as that allows. */
export function encodePhoto(photo: Photo, crop: Crop = middleSquare(photo)): string {
  let url = "";
  for (const [side, quality] of ENCODINGS) {
    url = encoded(shrunk(photo, crop, side), quality);
    if (url.length <= MAX_PHOTO_LENGTH) break;
  }
  return url;
}

/** A file's picture for a face, where nobody chooses a crop. A cut-out drawing stays whole. */
export async function pictureFrom(file: File): Promise<string> {
  const photo = await decodePhoto(file, CROPPING_SIDE / 2);
  const whole = { x: 0, y: 0, width: photo.width, height: photo.height };
  const url = encodePhoto(photo, isSeeThrough(photo) ? whole : middleSquare(photo));
  // Safari counts a canvas against a small allowance until it is collected.
  photo.width = photo.height = 0;
  return url;
}

/** Halves step by step: in one step, some browsers skip pixels and leave jagged edges. */
function shrunk(photo: Photo, crop: Crop, side: number): Photo {
  const wanted = Math.min(side / Math.max(crop.width, crop.height), 1);
  const scale = Math.max(wanted, 0.5);
  const smaller = drawn(crop.width * scale, crop.height * scale, (pen) => {
    const { width, height } = pen.canvas;
    pen.drawImage(photo, crop.x, crop.y, crop.width, crop.height, 0, 0, width, height);
  });
  const { width, height } = smaller;
  return scale === wanted ? smaller : shrunk(smaller, { x: 0, y: 0, width, height }, side);
}

function encoded(photo: Photo, quality: number): string {
  const url = photo.toDataURL("image/webp", quality);
  if (url.startsWith("data:image/webp")) return url;
  // Safari cannot write WebP, and has given a PNG. Only a cut-out is worth its size.
  if (url.length <= MAX_PHOTO_LENGTH && isSeeThrough(photo)) return url;
  return drawn(photo.width, photo.height, (pen) => {
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, photo.width, photo.height);
    pen.drawImage(photo, 0, 0);
  }).toDataURL("image/jpeg", quality);
}

function isSeeThrough(photo: Photo): boolean {
  const { data } = photo.getContext("2d")!.getImageData(0, 0, photo.width, photo.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] < 128) return true;
  return false;
}

function drawn(
  width: number,
  height: number,
  draw: (pen: CanvasRenderingContext2D) => void,
): Photo {
  const canvas = document.createElement("canvas");
  canvas.width = Math.max(Math.round(width), 1);
  canvas.height = Math.max(Math.round(height), 1);
  const pen = canvas.getContext("2d", { willReadFrequently: true })!;
  pen.imageSmoothingQuality = "high";
  draw(pen);
  return canvas;
}
