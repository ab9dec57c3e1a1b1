/** The parts of the reader that lean on the browser's own decoders, or on a bundled library. */
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { deflateSync, gzipSync, zstdCompressSync } from "node:zlib";
import { launchBrowser } from "../../support/browser.ts";
import {
  button,
  downloadedLevel,
  dropFiles,
  pasteText,
  waitForTitle,
} from "../../support/editor.ts";
import { bytesOf, fixturePath, LINK, tiledMap } from "../../support/files.ts";
import { readBoard } from "../../support/grids/grid.ts";
import {
  LINKED_FILES,
  LINKED_ROOM,
  sheetRows,
  workbookParts,
  zipOf,
} from "../../support/other_tools.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("the reader works in the browser", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const page = await browser.open(`${server.url}/editor/#/new/link`);
  await waitForTitle(page, "Untitled");
  const payload = Deno.readTextFileSync(fixturePath("link.share.txt")).trim();

  await t.step("a link that is cut off, or inflates hugely", async () => {
    await pasteText(page, `https://linkshot.example/#/shared/${payload.slice(0, -9)}`);
    await page.getByText(/link is cut off/).waitFor();
    const data = deflateSync(Buffer.alloc(50_000_000, " ")).toString("base64url");
    await pasteText(
      page,
      `https://linkshot.example/#/shared/1.${data.length.toString(36)}.${data}`,
    );
    await page.getByText(/larger than 2 MB/).waitFor();
  });

  await t.step("a version 1 link from another site", async () => {
    await pasteText(page, `https://linkshot.example/#/shared/${payload}`);
    await waitForTitle(page, LINK.title);
  });

  await t.step("a level in GB18030", async () => {
    const content = bytesOf(JSON.stringify({ ...LINK, title: "\xcd\xa5\xd4\xba" }));
    await dropFiles(page, { name: "a.json", content });
    await waitForTitle(page, "庭院");
  });

  await t.step("a Tiled map with gzip layers", async () => {
    const data = gzipSync(new Uint8Array(Uint32Array.of(4, 0, 4).buffer)).toString("base64");
    const map = tiledMap(3, 1, [{ type: "tilelayer", compression: "gzip", data }]);
    await dropFiles(page, { name: "packed.tmj", content: JSON.stringify(map) });
    await button(page, "Import").click();
    await waitForTitle(page, "packed");
    assert.deepEqual(await readBoard(page), ["?.?"]);
  });

  await t.step(
    "a TMX room with its tileset, template and a Zstandard layer to leave out",
    async () => {
      const floor = Uint32Array.from({ length: 100 }, (_, at) => Number(at < 10));
      const data = zstdCompressSync(floor).toString("base64");
      const layer =
        `<layer name="clouds"><data encoding="base64" compression="zstd">${data}</data></layer>`;
      await dropFiles(
        page,
        ...Object.entries(LINKED_FILES).map(([path, content]) => ({
          name: path.slice(4),
          content,
        })),
        { name: "duel.tmx", content: LINKED_ROOM.replace("</map>", `${layer}</map>`) },
      );
      await page.getByText("Nothing was left out").waitFor();
      await page.getByRole("switch", { name: "clouds" }).uncheck();
      await page.getByText("The layer clouds.").waitFor();
      await button(page, "Import").click();
      await waitForTitle(page, "duel");
      assert.deepEqual((await downloadedLevel(page)).objects, [
        { type: "hero", x: 2, y: 1 },
        { type: "bandit", x: 8, y: 1 },
      ]);
    },
  );

  await t.step("a workbook", async () => {
    const content = zipOf(workbookParts({ a: sheetRows([["x", "", "x"]]) }));
    await dropFiles(page, { name: "sheet.xlsx", content });
    await button(page, "Import").click();
    await waitForTitle(page, "sheet");
    assert.deepEqual(await readBoard(page), ["?.?"]);
  });

  await t.step("a block of letters is previewed, and can still be pasted as it is", async () => {
    await pasteText(page, "A\tB\tA\r\n");
    await button(page, "Paste into this level").click();
    assert.deepEqual(await readBoard(page), ["ABA"]);
  });

  await t.step("a file of keys", async () => {
    await dropFiles(page, { name: "keys.json", content: '{"format": 1, "editKeys": {"a": "b"}}' });
    await page.getByText(/1 key/).waitFor();
    assert.equal(await button(page, "Keep a copy").count(), 0, "the file is their copy");
  });

  await t.step("a fumen", async () => {
    await pasteText(page, "v115@bhF8NexRYDAHi1CAvhATrB");
    await button(page, "Import").click();
    await waitForTitle(page, "Gap");
    const { board, pieces } = await downloadedLevel(page);
    assert.deepEqual([board, pieces], [["######...."], "IO"]);
  });
});
