/** The table of faces, with real keys, pointers, clipboard and picture decoding. */
import assert from "node:assert/strict";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  button,
  dialog,
  downloadedLevel,
  editorSteps,
  field,
  pasteText,
  pickFiles,
  waitForStatus,
} from "../../support/editor.ts";
import { fingers, press } from "../../support/grids/grid.ts";
import { startServer } from "../../support/servers/server.ts";

const photo = async (name) => ({
  name,
  type: "image/jpeg",
  content: await Deno.readFile(new URL("../../fixtures/pictures/wide.jpeg", import.meta.url)),
});

/** Waits until the table's rows are these, each written as its words with `=` between. */
async function waitForRows(page, rows) {
  await page.waitForFunction(
    (wanted) =>
      [...document.querySelectorAll(".face-rows li:has(.remove)")]
        .map((row) => [...row.querySelectorAll("input")].map(({ value }) => value).join("="))
        .join() === wanted,
    rows.join(),
  );
}

Deno.test("the table of faces", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const step = editorSteps(t, browser, server.url);

  await step(
    "words are typed, pasted, moved and undone, and kept in the draft",
    "#/new/link",
    async (page) => {
      await button(page, "Your own words or pictures").click();
      await button(page, "Pairs").click();
      await press(page, ..."cat", "Tab", ..."gato", "Enter", ..."sun", "Enter", ..."sol", "Tab");
      await pasteText(page, "dog = 狗\nfish = 鱼");
      await waitForRows(page, ["cat=gato", "sun=sol", "dog=狗", "fish=鱼"]);
      await press(page, "ArrowUp", "Alt+ArrowUp", "x");
      await waitForRows(page, ["cat=gato", "sun=sol", "x=鱼", "dog=狗"]);
      await press(page, "Control+z");
      await waitForRows(page, ["cat=gato", "sun=sol", "fish=鱼", "dog=狗"]);
      await button(page, /^Move row 1:/).dragTo(button(page, /^Move row 3:/));
      await button(page, "Swap the sides of row 1").click();
      await button(page, "Remove row 2").click();
      await waitForRows(page, ["sol=sun", "cat=gato", "dog=狗"]);
      await assertAccessible(page);

      await field(page, "Pair 3, first side").fill("");
      await button(page, "Done").click();
      await waitForStatus(page, /Draft kept/);
      await page.reload();
      await button(page, /Pair 3 has a blank side/).click();
      await waitForRows(page, ["sol=sun", "cat=gato", "=狗"]);
      assert.equal(await page.locator(":focus").getAttribute("aria-label"), "Pair 3, first side");
    },
  );

  await step(
    "on a phone, pictures are offered, found, picked and cropped",
    "#/new/link/7",
    async (page) => {
      await button(page, "Edit the 6 pairs").tap();
      await button(page, "Use the picture “cat”").tap();
      await page.locator(".pictured").waitFor();
      await button(page, "Picture: Pair 2, first side").tap();
      await page.getByRole("searchbox").fill("perro guia");
      await button(page, "perro guía").tap();
      // This lies where the picture was, so a tap at once would be dropped as a double one.
      await button(page, "Picture: Pair 3, first side").click();
      await pickFiles(page, () => button(page, "Choose a photo").tap(), await photo("IMG_1.jpg"));
      await button(dialog(page, "Crop"), "Use this part").tap();
      const notes = { name: "notes.txt", content: "no picture" };
      await pickFiles(
        page,
        () => button(page, "Add photos").tap(),
        notes,
        await photo("Horse.jpg"),
      );
      await page.getByRole("alert").getByText(/^notes\.txt is not a picture/).waitFor();

      await button(page, /^Move row 1:/).scrollIntoViewIfNeeded();
      const [from, to] = await Promise.all([1, 2].map(async (row) => {
        const { x, y, width, height } = await button(page, new RegExp(`^Move row ${row}:`))
          .boundingBox();
        return { x: x + width / 2, y: y + height / 2 };
      }));
      const touch = await fingers(page);
      for (const points of [[from], [to], []]) await touch(...points);
      // To the browser so quick a drag is a fling, and the next tap only stops it.
      await button(page, "Done").click();
      const { pairs } = await downloadedLevel(page);
      assert.deepEqual(
        pairs.map(([first]) =>
          first.picture ? `${first.text} ${first.picture.slice(0, 15)}` : first
        ),
        [
          "dog data:image/webp",
          "cat data:image/webp",
          "fish data:image/webp",
          "bird",
          "Horse data:image/webp",
          "panda",
        ],
      );
    },
    { phone: true },
  );
});
