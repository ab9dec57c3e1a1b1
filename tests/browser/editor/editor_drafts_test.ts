/** The editor never loses work: drafts, tabs, and storage that fails. */
import assert from "node:assert/strict";
import damaged from "../../fixtures/damaged_draft_v1.json" with { type: "json" };
import frozen from "../../fixtures/editor_store_v1.json" with { type: "json" };
import { assertAccessible, launchBrowser } from "../../support/browser.ts";
import {
  button,
  card,
  dialog,
  downloadFrom,
  dropFiles,
  editorSteps,
  fetchLevel,
  field,
  levelFile,
  openShelf,
  pasteText,
  postLevel,
  sampleLevel,
  saveLevel,
  setField,
  waitForCards,
  waitForStatus,
  waitForTitle,
} from "../../support/editor.ts";
import { dragCells, readBoard } from "../../support/grids/grid.ts";
import { startServer } from "../../support/servers/server.ts";
import { levelFrom } from "../../../game/level/read.ts";
import { encodeShare } from "../../../game/level/share.ts";

const KEPT = /^Draft kept/;

Deno.test("the editor keeps unsaved work", async (t) => {
  await using server = await startServer();
  await using browser = await launchBrowser();
  const editor = `${server.url}/editor/`;
  const step = editorSteps(t, browser, server.url);

  await step("a drawing is back after a reload, and after a crash", "#/new/link", async (page) => {
    await dragCells(page, [[0, 0], [3, 0]]);
    await page.reload();
    assert.equal((await readBoard(page))[0], "????......");
    await setField(page, "Title", "Before the crash");
    await waitForStatus(page, KEPT);
    const devtools = await page.context().newCDPSession(page);
    await Promise.all([
      page.waitForEvent("crash"),
      void devtools.send("Page.crash").catch(() => {}),
    ]);
    const next = await page.context().newPage();
    await next.goto(editor);
    await waitForTitle(next, "Before the crash");
    assert.equal((await readBoard(next))[0], "????......");
  });

  await step("an edit made in the very task that reloads is kept", "#/new/link", async (page) => {
    await setField(page, "Title", "First words");
    await waitForStatus(page, KEPT);
    const reloaded = page.waitForEvent("load");
    await field(page, "Title").evaluate((input: HTMLInputElement) => {
      // A transaction that never ends holds up the editor's own, as a slow disk would.
      indexedDB.open("linkshot-drafts").onsuccess = ({ target }) => {
        const drafts = (target as IDBOpenDBRequest).result.transaction("drafts", "readwrite")
          .objectStore("drafts");
        const hold = (): unknown => drafts.count().onsuccess = hold;
        hold();
        input.value = "Last words";
        input.dispatchEvent(new Event("input"));
        location.reload();
      };
    });
    await reloaded;
    await waitForTitle(page, "Last words");
  });

  const id = await postLevel(server.url, sampleLevel("Stored"));
  await step(
    "a draft is apart from the saved file, and can be discarded",
    `#/level/${id}`,
    async (page) => {
      await setField(page, "Lives", "7");
      await waitForStatus(page, "Draft kept · unsaved changes");
      assert.notEqual((await fetchLevel(server.url, id)).lives, 7);
      await page.goto("about:blank");
      await page.goto(`${editor}#/level/${id}`);
      assert.equal(await field(page, "Lives").inputValue(), "7");
      assert.ok(await button(page, "Undo").isDisabled());
      const library = await openShelf(page, "Drafts");
      await button(card(library, "Stored"), "Discard").click();
      await waitForCards(page, []);
      await button(library, "Close").click();
      assert.equal(await field(page, "Lives").inputValue(), "3");
    },
  );

  await step("a duplicated tab leaves the first one's draft alone", "#/new/link", async (page) => {
    await setField(page, "Title", "First tab");
    await page.reload();
    await setField(page, "Lives", "4");
    await waitForStatus(page, KEPT);
    // Like a duplicate, a window that a page opens gets a copy of its `sessionStorage`.
    const [other] = await Promise.all([
      page.waitForEvent("popup"),
      page.evaluate(() => void open(location.href)),
    ]);
    await waitForTitle(other, "First tab");
    await setField(other, "Title", "Second tab");
    await waitForStatus(other, KEPT);
    await Promise.all([page.reload(), other.reload()]);
    await waitForTitle(page, "First tab");
    await waitForTitle(other, "Second tab");
    const library = await openShelf(other, "Drafts");
    await waitForCards(other, ["Second tab", "First tab"]);
    await button(card(library, "First tab"), "Discard").click();
    await page.getByText(/discarded in another tab/).waitFor();
    await openShelf(page, "Trash");
    await waitForCards(page, []);
  });

  await step("a link or a file never replaces the open document", "#/new/link", async (page) => {
    await setField(page, "Title", "Mine");
    const payload = await encodeShare((await levelFrom(sampleLevel("Linked"))).level);
    await pasteText(page, `http://127.0.0.1:1/#/shared/${payload.slice(0, -9)}`);
    await page.getByText(/cut off/).waitFor();
    await waitForTitle(page, "Mine");
    await page.goto(`${editor}#/shared/${payload}`);
    await waitForTitle(page, "Linked");
    assert.ok(await button(page, "Undo").isDisabled(), "undo stops at the moment of opening");
    await button(page, "Go back to it").click();
    await waitForTitle(page, "Mine");
    await dropFiles(page, levelFile("Dropped"));
    await waitForTitle(page, "Dropped");
    await page.keyboard.press("Control+z");
    await waitForTitle(page, "Dropped");
    await page.goBack();
    await waitForTitle(page, "Mine");
    await openShelf(page, "Drafts");
    await waitForCards(page, ["Dropped", "Mine"]);
  });

  await step("New never saves over the level before", `#/level/${id}`, async (page) => {
    await button(page, "New").click();
    await button(dialog(page, "Start a new level"), "Classic").click();
    await waitForTitle(page, "Untitled");
    assert.notEqual(await saveLevel(page), id);
    assert.deepEqual((await fetchLevel(server.url, id)).board, ["AB", "AB"]);
    await openShelf(page, "Drafts");
    await waitForCards(page, []);
  });

  const FAULTS = {
    full: () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    },
    blocked: () => {
      for (const name of ["indexedDB", "localStorage"]) {
        Object.defineProperty(globalThis, name, {
          get() {
            throw new DOMException("blocked", "SecurityError");
          },
        });
      }
    },
  };
  for (const [fault, script] of Object.entries(FAULTS)) {
    await step(`${fault} storage says so and offers a download`, "#/new/link", async (page) => {
      await setField(page, "Title", "Unkept");
      const alert = page.getByRole("alert").filter({ hasText: "full or blocked" });
      assert.equal(
        JSON.parse((await downloadFrom(button(alert, "Download"))).text).title,
        "Unkept",
      );
      await waitForStatus(page, "Draft not kept");
      await assertAccessible(page);
      await dropFiles(page, levelFile("Another"));
      await waitForTitle(page, "Another");
      await page.goBack();
      await waitForTitle(page, "Unkept");
      await saveLevel(page);
    }, { prepare: (page) => page.addInitScript(script) });
  }

  await step("what version 1 stored in the browser still opens", "#/start", async (page) => {
    await page.evaluate(async ({ draft, pack, unwritten, damaged }) => {
      localStorage.setItem("linkshot.unwritten-draft.rescued", JSON.stringify(unwritten));
      const records = [["drafts", draft.key, draft], ["drafts", damaged.key, {
        ...damaged,
        modified: 1,
      }], ["packs", "gathered", pack]] as const;
      for (const [store, key, value] of records) {
        const opening = indexedDB.open(`linkshot-${store}`);
        opening.onupgradeneeded = () => opening.result.createObjectStore(store);
        await new Promise((resolve) => opening.onsuccess = resolve);
        const transaction = opening.result.transaction(store, "readwrite");
        transaction.objectStore(store).put(value, key);
        await new Promise((resolve) => transaction.oncomplete = resolve);
      }
    }, { ...frozen, damaged });
    await page.goto("about:blank");
    await page.goto(editor);
    await waitForTitle(page, "Frozen draft");
    await openShelf(page, "Drafts");
    await waitForCards(page, ["Frozen draft", "Rescued draft", "Damaged room"]);
    await openShelf(page, "Pack");
    await waitForCards(page, ["Packed"]);
    await button(await openShelf(page, "Drafts"), "Damaged room").click();
    await page.locator(".problems").getByText(/^objects\[2\] was dropped/).waitFor();
  });
});
