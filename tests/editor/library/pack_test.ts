import assert from "node:assert/strict";
import { checkForPack } from "../../../editor/library/pack_check.ts";
import {
  createPackStore,
  moving,
  puttingBack,
  removing,
  replacing,
} from "../../../editor/storage/pack_store.ts";
import {
  createProfile,
  linkLevel,
  memoryRecords,
  solving,
} from "../../support/stand_ins/editor_services.ts";

const POND = await linkLevel("Pond");
const holding = (...entries) => (pack) => ({ ...pack, entries: [...pack.entries, ...entries] });
const keysIn = ({ entries }) => entries.map(({ key }) => key).join("");

Deno.test("whatever is taken out of the pack can be put back in its place, from any tab", async () => {
  const records = memoryRecords();
  const [one, other] = [createPackStore(records), createPackStore(records)];
  await one.change(holding(...[..."abcd"].map((key) => ({ key, level: POND }))));
  await other.change(removing("b"));
  await one.change(removing("c"));
  await one.change(moving("d", 0));
  assert.equal(keysIn(await other.load()), "da");
  await other.change(removing("a", "d"));
  await one.change(puttingBack("a", "d"));
  for (const key of "cbb") await one.change(puttingBack(key));
  const pack = await other.load();
  assert.deepEqual([keysIn(pack), pack.removed], ["dbca", []]);
});

Deno.test("edits to a level opened from the pack reach the pack, after a reload too", async () => {
  await using profile = createProfile();
  const first = await profile.open({ level: POND, href: "#/start" });
  await first.pack.change(holding({ key: "a", level: { ...POND, board: ["A"] } }));
  (await first.open("#/packed/a")).edit({ board: ["AA"] });
  const tab = await first.reload();
  tab.doc.edit({ lives: 9 });
  const { entries, removed } = await tab.pack.load();
  assert.deepEqual(entries.map(({ level }) => [level.board, level.lives]), [[["AA"], 9]]);
  assert.deepEqual(removed.map(({ level }) => level.board), [["A"]], "the copy as it was is kept");
  (await tab.open("#/packed/a")).edit({ lives: 8 });
  assert.deepEqual((await profile.shelves()).drafts, ["Pond"]);
});

Deno.test("a version that another tab put in the pack goes to its trash, not to waste", async () => {
  await using profile = createProfile();
  const tab = await profile.open({ level: POND, href: "#/start" });
  await tab.pack.change(holding({ key: "a", level: POND }));
  const doc = await tab.open("#/packed/a");
  doc.edit({ lives: 7 });
  await tab.pack.change(replacing("a", { ...POND, title: "From the other tab" }));
  doc.edit({ lives: 8 });
  doc.edit({ lives: 9 });
  const { entries, removed } = await tab.pack.load();
  assert.deepEqual(removed.map(({ level }) => level.title), ["From the other tab", "Pond"]);
  assert.equal(entries[0].level.lives, 9);
});

Deno.test("a pack's broken and unwinnable levels are found, and its proofs checked", async () => {
  const check = (fields) => checkForPack({ ...POND, ...fields }, (game) => solving.ask(game, {}));
  assert.match((await check({ board: ["A"] })).fault.key, /^link\./);
  assert.equal((await check({ board: ["AB", "BA"] })).fault.key, "library.cannotBeWon");
  assert.equal((await check({ lives: null, kinds: "many" })).fault.key, "editor.dropped");
  const solution = { format: 1, seed: 1, moves: [] };
  const { fault, level } = await check({ solution });
  assert.deepEqual([fault, level.solution.moves.length], [undefined, 2]);
  assert.equal((await checkForPack({ ...POND, solution })).level.solution, undefined);
});
