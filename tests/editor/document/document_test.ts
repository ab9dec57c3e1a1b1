import assert from "node:assert/strict";
import { levelFrom } from "../../../game/level/read.ts";
import { createProfile, linkLevel } from "../../support/stand_ins/editor_services.ts";
import { bandit, crate, hero, room, wall } from "../../support/ricochet/rooms.ts";

const ROOM = room([hero(3), bandit(9)]);
const { level: WELL } = await levelFrom({ game: "blocks" });
const POND = await linkLevel("Pond");

Deno.test("an edit that the reader would refuse is refused with its cause", async () => {
  const withHole = [hero(3)];
  withHole[2] = bandit(9);
  const cases = [
    [ROOM, { objects: [hero(3), null] }, /objects\[1\]/],
    [ROOM, { objects: [hero(3), undefined] }, /objects\[1\]/],
    [ROOM, { objects: withHole }, /objects\[1\]/],
    [ROOM, { objects: undefined }, /objects/],
    [ROOM, { objects: [wall(NaN, 1, 1, 1)] }, /objects\[0\]\.x/],
    [ROOM, { objects: Array(900).fill(crate(1, 1)) }, /tooManyMoving|listTooLong/],
    [POND, { lives: 100 }, /lives/],
    [POND, { board: ["A!"] }, /board\[0\]/],
    [POND, { title: "x".repeat(81) }, /title/],
    [WELL, { garbageRows: 30 }, /tooMuchGarbage/],
  ];
  for (const [level, changes, cause] of cases) {
    await using profile = createProfile();
    const { doc, toasts } = await profile.open({ level, href: "#/start" });
    doc.edit(changes);
    assert.deepEqual([doc.level.value, doc.history.canUndo.value], [level, false]);
    assert.equal(toasts[0].key, "editor.editRefused");
    assert.match(JSON.stringify(toasts[0]), cause);
    assert.deepEqual((await profile.shelves()).drafts, []);
  }
});

Deno.test("a document has a draft only while it differs from what its address gives", async () => {
  await using profile = createProfile();
  const { doc } = await profile.open({ level: POND, href: "#/start" });
  doc.edit({ lives: POND.lives });
  assert.deepEqual([doc.href.value, doc.history.canUndo.value], ["#/start", false]);
  doc.edit({ lives: 7 });
  assert.match(doc.href.value, /^#\/draft\//);
  assert.deepEqual((await profile.shelves()).drafts, ["Pond"]);
  doc.history.undo();
  assert.deepEqual([doc.href.value, (await profile.shelves()).drafts], ["#/start", []]);
});

Deno.test("restoring earlier versions keeps unsaved work, once, past a reload", async () => {
  await using profile = createProfile();
  const { id } = await profile.library.create(POND);
  const tab = await profile.open(`#/level/${id}`);
  assert.equal(tab.doc.replace({ ...POND, title: "Oldest" }), false);
  tab.doc.edit({ title: "Unsaved" });
  assert.equal(tab.doc.replace({ ...POND, title: "Older" }), true);
  assert.equal(tab.doc.replace({ ...POND, title: "Old" }), false);
  assert.equal((await tab.reload()).doc.level.value.title, "Old");
  assert.deepEqual((await profile.shelves()).drafts, ["Old", "Unsaved"]);
});
