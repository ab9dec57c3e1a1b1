/** What every field, list and shortcut has in common, tried on the editor's. */
import assert from "node:assert/strict";
import { launchBrowser } from "../../support/browser.ts";
import {
  button,
  downloadedLevel,
  editorSteps,
  fetchLevel,
  field,
  postLevel,
  sampleLevel,
  waitForStatus,
  waitForTitle,
} from "../../support/editor.ts";
import { startServer } from "../../support/servers/server.ts";

Deno.test("fields and keys", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const step = editorSteps(t, browser, server.url);
  const id = await postLevel(server.url, sampleLevel("Fields", { lives: 5, timeLimit: 60 }));
  const type = async (page, name, text) => {
    await field(page, name).click();
    await page.keyboard.type(text);
  };

  await step(
    "a refused value stops Save, and no part of it is kept",
    `#/level/${id}`,
    async (page) => {
      const saves = [];
      page.on("request", (request) => request.method() === "PUT" && saves.push(request));
      const refusal = page.locator(".toast", { hasText: "Lives cannot be “100”" });
      await type(page, "Time limit", "2.30");
      await type(page, "Lives", "100");
      await page.keyboard.press("Control+s");
      await refusal.waitFor();
      assert.equal(await field(page, "Lives").inputValue(), "100");
      await button(page, "Save").click();
      assert.equal(await field(page, "Lives").inputValue(), "5");
      assert.equal((await downloadedLevel(page)).lives, 5);
      assert.equal(saves.length, 0);

      await type(page, "Lives", "7");
      await page.keyboard.press("Control+s");
      await waitForStatus(page, /^Saved/);
      const { lives, timeLimit } = await fetchLevel(server.url, id);
      assert.deepEqual({ lives, timeLimit }, { lives: 7, timeLimit: 150 });

      await type(page, "Lives", "2");
      await page.keyboard.press("Escape");
      assert.equal(await field(page, "Lives").inputValue(), "7");
    },
  );

  await step(
    "a tool's key is not a choice in the list that has the focus",
    `#/level/${id}`,
    async (page) => {
      const gravity = page.getByRole("combobox", { name: "Gravity" });
      await gravity.focus();
      await gravity.selectOption("down");
      await page.keyboard.press("r");
      await page.getByRole("button", { name: "Rectangle", pressed: true }).waitFor();
      assert.equal(await gravity.inputValue(), "down");
    },
  );

  await step(
    "Back keeps a valid value that was still being typed",
    `#/level/${id}`,
    async (page) => {
      const other = await postLevel(server.url, sampleLevel("Other"));
      await waitForTitle(page, "Fields");
      await page.goto(`${server.url}/editor/#/level/${other}`);
      await waitForTitle(page, "Other");
      await type(page, "Lives", "42");
      await page.goBack();
      await waitForTitle(page, "Fields");
      await page.locator(".toast button").first().click();
      await waitForTitle(page, "Other");
      assert.equal(await field(page, "Lives").inputValue(), "42");
    },
  );

  await step("keys work on Russian and AZERTY keyboards", `#/level/${id}`, async (page) => {
    const cdp = await page.context().newCDPSession(page);
    const press = (key, code, modifiers = 0) =>
      cdp.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
    await type(page, "Lives", "1\n");
    await press("я", "KeyZ", 2);
    await waitForStatus(page, /^Saved/);
    assert.equal(await field(page, "Lives").inputValue(), "7");
    await press("к", "KeyR");
    await page.getByRole("button", { name: "Rectangle", pressed: true }).waitFor();
    await press("é", "Digit2");
    await page.locator('[aria-keyshortcuts="2"][aria-pressed="true"]').waitFor();
    await press("Enter", "Enter", 2);
    await page.locator(".board-area:not(.blurred, .hidden) .link-board").waitFor();
    await press("з", "KeyP");
    await button(page, "Resume").waitFor();
    await press("з", "KeyP");
    await button(page, "Resume").waitFor({ state: "hidden" });
  });
});
