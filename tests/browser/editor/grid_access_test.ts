import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  cellPlacer,
  fingers,
  press,
  readBoard,
  startBoard,
  touchCells,
} from "../../support/grids/grid.ts";
import { startServer } from "../../support/servers/server.ts";

const BLANK = ["....", "....", "...."];

Deno.test("the cell tools without a mouse", async (test) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const desktop = await browser.open(`${server.url}/editor/`);
  const phone = await browser.open(`${server.url}/editor/`, { phone: true });

  await test.step("keyboard: the cursor paints, and says where it is", async () => {
    await startBoard(desktop, BLANK);
    await desktop.getByRole("button", { name: "Mirror top and bottom" }).focus();
    await press(desktop, "Tab");
    await announced(desktop, "Empty, column 1, row 1");
    await press(desktop, "ArrowRight", "Enter");
    await announced(desktop, "Tile, column 2, row 1");
    await press(desktop, "2", "ArrowDown", "Shift+ArrowRight+ArrowRight");
    assert.deepEqual(await readBoard(desktop), [".?..", ".###", "...."]);
    await press(desktop, "Control+z", "ArrowLeft", "ArrowLeft", "ArrowUp", "Delete");
    assert.deepEqual(await readBoard(desktop), BLANK);
  });

  await test.step("keyboard: shapes take Enter twice, and a selection moves", async () => {
    await startBoard(desktop, BLANK);
    await press(desktop, "l", "Enter", "Enter", "ArrowDown", "r", "ArrowUp");
    await press(desktop, "Enter", "ArrowRight", "Escape");
    await press(desktop, "Enter", "ArrowLeft", "ArrowDown", "Enter");
    await press(desktop, "v", "Shift+ArrowRight");
    await announced(desktop, "2 by 1 selected, from column 1, row 2");
    await press(desktop, "ArrowDown", "ArrowRight", "Enter");
    assert.deepEqual(await readBoard(desktop), ["??..", "....", ".??."]);
  });

  await test.step("keyboard: keys typed into a field stay there", async () => {
    await startBoard(desktop, ["??"]);
    await desktop.getByLabel("Title").focus();
    await press(desktop, "Control+a", "Delete", "e", "2");
    assert.equal(await desktop.getByLabel("Title").inputValue(), "e2");
    assert.equal(await desktop.getByRole("button", { name: "Brush", pressed: true }).count(), 1);
    assert.deepEqual(await readBoard(desktop), ["??"]);
  });

  await test.step("touch: a second finger turns a stroke into a pinch", async () => {
    await startBoard(phone, BLANK);
    await touchCells(phone, [[0, 2], [3, 2]]);
    const [place, touch] = [await cellPlacer(phone), await fingers(phone)];
    await touch(place([0, 0]));
    await touch(place([1, 0]));
    await touch(place([1, 0]), place([2, 0]));
    await touch(place([0.5, 0]), place([2.5, 0]));
    await touch();
    await phone.locator(".zoom-level", { hasText: "200%" }).waitFor({ state: "attached" });
    assert.deepEqual(await readBoard(phone), ["....", "....", "????"]);
    await phone.getByRole("button", { name: "Undo" }).tap();
    assert.deepEqual(await readBoard(phone), BLANK);
  });

  await test.step("touch: a handle is dragged or tapped, and buttons work the selection", async () => {
    const tap = (name: string): Promise<void> =>
      phone.getByRole("button", { name, exact: true }).tap();
    await startBoard(phone, ["AB..", "...."]);
    await touchCells(phone, [[1.5, 1.8], [1.5, 2.8]]);
    await touchCells(phone, [[3.8, 1]]);
    await tap("Select");
    await touchCells(phone, [[0, 0], [1, 0]]);
    await tap("Copy");
    await tap("Flip left to right");
    await touchCells(phone, [[2, 2]]);
    await tap("Paste");
    await assertAccessible(phone);
    assert.deepEqual(await readBoard(phone), ["BA...", ".....", "..AB."]);
  });
});

function announced(page: Page, text: string): Promise<void> {
  return page.locator("[aria-live=polite]", { hasText: text }).waitFor({ state: "attached" });
}
