import assert from "node:assert/strict";
import { tilePainter } from "../../../../game/link/view/drawing/tiles.ts";
import { createSpriteCache } from "../../../../game/ui/canvas/sprites.ts";

/** A canvas, and its pen, whose picture is the list of colours and images put on it. */
class ListingCanvas {
  picture = [];
  getContext() {
    const { picture } = this;
    const pen = {
      canvas: this,
      getTransform: () => ({ a: 1, b: 0 }),
      fill: () => picture.push(pen.fillStyle),
      drawImage: (image) => picture.push(...[image].flat()),
    };
    return new Proxy(pen, { get: (_, name) => pen[name] ?? (() => {}) });
  }
  transferToImageBitmap() {
    return this.picture;
  }
}

Deno.test("two themes draw their own tiles", () => {
  const real = globalThis.OffscreenCanvas;
  globalThis.OffscreenCanvas = ListingCanvas;
  try {
    const artOf = (face, colour) => ({
      looks: {
        key: face,
        tileSet: { paintFace: (pen) => pen.drawImage(face) },
        place: { tile: { face: colour } },
      },
      masters: createSpriteCache(),
      sprites: createSpriteCache(),
    });
    const [fruit, fish] = [artOf("apple", "cream"), artOf("cod", "blue")];
    const drawn = [fruit, fish, fruit].map((art) => {
      const canvas = new ListingCanvas();
      tilePainter(canvas.getContext(), 40, { art, palette: {} })("A", 0, 0);
      return canvas.picture.slice(-2).join();
    });
    assert.deepEqual(drawn, ["cream,apple", "blue,cod", "cream,apple"]);
  } finally {
    globalThis.OffscreenCanvas = real;
  }
});
