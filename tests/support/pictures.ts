/** Reads what canvases show. A worker may be painting them, so a picture can come a little late. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";

/** The canvases that `selector` finds, laid over one another, as they are after `ms`. */
function pictureOf(page: Page, selector: string, ms: number): Promise<string> {
  return page.evaluate(async ([selector, ms]) => {
    await new Promise((resolve) => setTimeout(() => requestAnimationFrame(resolve), ms));
    const layers = [...document.querySelectorAll<HTMLCanvasElement>(selector)]
      .filter(({ width }) => width > 0);
    const { width, height } = layers[0];
    const copy = Object.assign(document.createElement("canvas"), { width, height });
    for (const layer of layers) copy.getContext("2d")!.drawImage(layer, 0, 0);
    return copy.toDataURL();
  }, [selector, ms] as const);
}

/** The picture, once it has stopped changing. */
export async function pictureAtRest(page: Page, selector: string): Promise<string> {
  for (let before = await pictureOf(page, selector, 0);;) {
    const now = await pictureOf(page, selector, 700);
    if (now === before) return now;
    before = now;
  }
}

export async function waitForPicture(
  page: Page,
  selector: string,
  isRight: (picture: string) => boolean,
): Promise<void> {
  for (let tries = 0; tries < 150; tries++) {
    if (isRight(await pictureOf(page, selector, 100))) return;
  }
  assert.fail(`${selector} never showed the expected picture.`);
}
