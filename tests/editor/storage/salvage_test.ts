import assert from "node:assert/strict";
import { salvage } from "../../../editor/storage/salvage.ts";
import { Refusal } from "../../../game/core/message.ts";
import { levelFrom } from "../../../game/level/read.ts";
// What release 1 stored after a refused Y and a Shift-click on the bandit.
import damaged from "../../fixtures/damaged_draft_v1.json" with { type: "json" };
import { createProfile, linkLevel } from "../../support/stand_ins/editor_services.ts";
import { bandit, hero, room } from "../../support/ricochet/rooms.ts";

const POND = await linkLevel("Pond", { board: ["AB", "CC", "AB"] });
const pathsOf = (problems) => problems.map(({ path }) => path);

Deno.test("a draft that release 1 damaged opens with the rest, and says what was dropped", async () => {
  await using profile = createProfile();
  await profile.draftRecords.update(damaged.key, () => damaged);
  const tab = await profile.open("");
  const { level, warnings, saved } = tab.doc;
  assert.deepEqual(level.value.objects, damaged.level.objects.filter(Boolean));
  assert.deepEqual([pathsOf(warnings.value), saved.value], [["objects[2]"], damaged.saved]);
  tab.doc.edit({ lives: 9 });
  const { doc } = await tab.reload();
  assert.deepEqual([doc.level.value.lives, pathsOf(doc.warnings.value)], [9, ["objects[2]"]]);
});

Deno.test("only what the reader refuses is dropped, and named by the place that it had", async () => {
  const objects = [undefined, hero(3), { type: "wall", x: NaN, y: 1 }];
  objects[4] = bandit(9);
  const { level: well } = await levelFrom({ game: "blocks" });
  const cases = [
    [room(objects), room([hero(3), bandit(9)]), ["objects[0]", "objects[2]", "objects[3]"]],
    [room(7, { size: [0, 18] }), room([]), ["size", "objects"]],
    [{ ...POND, lives: 100, board: ["AB", "C!", "AB"] }, {
      ...POND,
      board: ["AB", "..", "AB"],
    }, ["lives", "board[1]"]],
    [{ ...well, garbageRows: 30 }, well, ["garbageRows"]],
    [POND, POND, []],
  ];
  for (const [stored, kept, paths] of cases) {
    const { level, dropped } = await salvage(stored);
    assert.deepEqual([level, pathsOf(dropped)], [kept, paths]);
  }
});

Deno.test("a level of an unknown game is refused, and its draft hides no other", async () => {
  const level = { ...POND, game: "chess" };
  await assert.rejects(salvage(level), Refusal);
  await using profile = createProfile();
  await profile.open({ level: POND });
  await profile.draftRecords.update("later", () => ({ ...damaged, key: "later", level }));
  assert.deepEqual((await profile.shelves()).drafts, ["Pond"]);
});
