/** Photos as a phone takes them, drawn in the page so that no megabytes travel to it. */
import type { Page } from "playwright-core";

export interface Shot {
  name: string;
  width?: number;
  /** Fills it with noise, which no encoder can shrink. */
  isNoisy?: boolean;
  /** Makes it a file that holds this, and no picture. */
  text?: string;
}

/** In every photo's metadata. */
export const SECRET = "Taken at home";

/**
 * Drops JPEGs that are stored on their side, with an EXIF tag that turns them. Upright, the top
 * half of each is red, and the bottom half has a colour of its own.
 */
export async function dropPhotos(page: Page, shots: Shot[]): Promise<void> {
  const dataTransfer = await page.evaluateHandle(({ shots, secret }) => {
    const turn = "Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0" + secret;
    const segment = `\xff\xe1\0${String.fromCharCode(turn.length + 2)}${turn}`;
    const exif = Uint8Array.from(segment, (character) => character.charCodeAt(0));
    const transfer = new DataTransfer();
    for (const [index, { name, width = 400, isNoisy, text }] of shots.entries()) {
      const canvas = Object.assign(document.createElement("canvas"), {
        width,
        height: width * 0.75,
      });
      const pen = canvas.getContext("2d")!;
      pen.fillStyle = `hsl(${90 + index * 37 % 200} 80% ${30 + index % 40}%)`;
      pen.fillRect(0, 0, width, width);
      pen.fillStyle = "red";
      pen.fillRect(0, 0, width / 2, width);
      if (isNoisy) {
        const noise = new ImageData(canvas.width, canvas.height);
        noise.data.forEach((_, at) => noise.data[at] = at % 4 === 3 ? 255 : Math.random() * 256);
        pen.putImageData(noise, 0, 0);
      }
      const url = canvas.toDataURL("image/jpeg");
      const jpeg = Uint8Array.from(atob(url.split(",")[1]), (character) => character.charCodeAt(0));
      const parts = text ? [text] : [jpeg.slice(0, 2), exif, jpeg.slice(2)];
      transfer.items.add(new File(parts, name, { type: /\.jpg$/i.test(name) ? "image/jpeg" : "" }));
    }
    return transfer;
  }, { shots, secret: SECRET });
  await page.dispatchEvent("body", "drop", { dataTransfer });
}

/** Makes canvases answer a request for WebP with a PNG, as Safari's do. */
export function withoutWebp(page: Page): Promise<unknown> {
  return page.addInitScript(() => {
    const { toDataURL } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toDataURL = function (type, quality): string {
      return toDataURL.call(this, type === "image/webp" ? "image/png" : type, quality);
    };
  });
}

/** Whether a picture is red at its top left, top right, bottom left and bottom right. */
export function redCorners(page: Page, picture: string): Promise<boolean[]> {
  return page.evaluate(async (src) => {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const pen = document.createElement("canvas").getContext("2d")!;
    pen.drawImage(image, 0, 0, 20, 20);
    return [[2, 2], [17, 2], [2, 17], [17, 17]].map(([x, y]) => {
      const [red, green, blue] = pen.getImageData(x, y, 1, 1).data;
      return red > 200 && green + blue < 80;
    });
  }, picture);
}
