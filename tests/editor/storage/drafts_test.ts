import assert from "node:assert/strict";
import { save } from "../../../editor/document/saving.ts";
import { createProfile, linkLevel, until } from "../../support/stand_ins/editor_services.ts";

const POND = await linkLevel("Pond");
const titleIn = ({ doc }) => doc.level.value.title;
const keyOf = ({ doc }) => doc.href.value.split("/").at(-1);

Deno.test("no tab replaces a draft that it did not make", async (t) => {
  const ways = {
    "the same level": "#/level/level-1",
    "the plain address": "",
    "its address": null,
  };
  for (const [name, address] of Object.entries(ways)) {
    await t.step(`a second tab on ${name}`, async () => {
      await using profile = createProfile();
      const first = await profile.open(`#/level/${(await profile.library.create(POND)).id}`);
      first.doc.edit({ title: "First" });
      const second = await profile.open(address ?? first.doc.href.value);
      assert.equal(titleIn(second), "First");
      second.doc.edit({ title: "Second" });
      assert.deepEqual(await profile.shelves(), { drafts: ["Second", "First"], trash: [] });
      const reloaded = [await first.reload(), await second.reload()];
      assert.deepEqual(reloaded.map(titleIn), ["First", "Second"]);
      await reloaded[0].open("#/level/level-1");
      assert.equal(titleIn(reloaded[0]), "First", "a level opens with the tab's own changes");
      assert.deepEqual(first.toasts, []);
    });
  }
});

Deno.test("two pages that take themselves for one tab still keep a version each", async () => {
  await using profile = createProfile();
  const first = await profile.open({ level: POND }, "twin");
  const second = await profile.open(first.doc.href.value, "twin");
  second.doc.edit({ title: "Second" });
  await profile.shelves();
  first.doc.edit({ title: "First" });
  assert.deepEqual((await profile.shelves()).drafts, ["First", "Second"]);
  assert.equal(titleIn(await first.reload()), "First");
});

Deno.test("a tab goes on with its own draft after a reload", async () => {
  await using profile = createProfile();
  const tab = await (await profile.open({ level: POND })).reload();
  tab.doc.edit({ title: "Lake" });
  assert.deepEqual(await profile.shelves(), { drafts: ["Lake"], trash: [] });
});

Deno.test("a closed tab's draft is carried on, and is there again if the tab comes back", async () => {
  await using profile = createProfile();
  const yesterday = await profile.open({ level: POND });
  await yesterday.close();
  (await profile.open("")).doc.edit({ title: "Lake" });
  assert.deepEqual(await profile.shelves(), { drafts: ["Lake"], trash: ["Pond"] });
  assert.equal(titleIn(await yesterday.reload()), "Pond");
  assert.deepEqual(await profile.shelves(), { drafts: ["Lake", "Pond"], trash: [] });
});

Deno.test("a draft saved in another tab reloads as its level", async () => {
  await using profile = createProfile();
  const first = await profile.open({ level: POND });
  const second = await profile.open(first.doc.href.value);
  await save(second.doc);
  assert.deepEqual((await first.reload()).doc.saved.value, second.doc.saved.value);
});

Deno.test("every discarded draft can be brought back", async () => {
  await using profile = createProfile();
  const tab = await profile.open({ level: POND, href: "#/start" });
  const keys = [];
  for (const title of ["One", "Two", "Three"]) {
    await tab.open({ level: { ...POND, title } });
    keys.push(keyOf(tab));
  }
  await tab.open({ level: POND, href: "#/start" });
  for (const key of keys) await tab.drafts.discard(key);
  const { drafts, trash } = await profile.shelves();
  assert.deepEqual([drafts, trash.sort()], [[], ["One", "Three", "Two"]]);
  const later = await profile.open({ level: POND, href: "#/start" });
  for (const key of keys) await later.drafts.restore(key);
  assert.deepEqual(await profile.shelves(), { drafts: ["Three", "Two", "One"], trash: [] });
});

Deno.test("a draft outlives a discard in another tab", async () => {
  await using profile = createProfile();
  const tab = await profile.open({ level: POND });
  const other = await profile.open({ level: POND, href: "#/start" });
  await other.drafts.discard(keyOf(tab));
  assert.deepEqual(await profile.shelves(), { drafts: ["Pond"], trash: [] });
  assert.deepEqual(tab.toasts, [{ key: "editor.keptAgain" }]);
});

Deno.test("drafts outlast a full store in memory, and reach it once there is room", async () => {
  await using profile = createProfile();
  profile.draftRecords.isFull = true;
  const tab = await profile.open({ level: POND });
  const key = keyOf(tab);
  await until(tab.drafts.state, (state) => state === "failed");
  await tab.open({ level: { ...POND, title: "Lake" } });
  await tab.drafts.discard(key);
  assert.equal((await tab.drafts.trash())[0].level.title, "Pond");
  profile.draftRecords.isFull = false;
  tab.doc.edit({ lives: 9 });
  assert.deepEqual(await profile.shelves(), { drafts: ["Lake"], trash: ["Pond"] });
  assert.equal(tab.drafts.state.value, "kept");
});
