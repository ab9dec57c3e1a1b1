import assert from "node:assert/strict";
import { claimOriginal } from "../../../editor/document/remix.ts";
import { save, saveAsCopy } from "../../../editor/document/saving.ts";
import { deleteSaved, renameSaved, restoreSaved } from "../../../editor/library/saved_actions.ts";
import { createProfile, linkLevel } from "../../support/stand_ins/editor_services.ts";

const POND = await linkLevel("Pond", { author: "Ann", translations: { es: { title: "Charca" } } });

const stored = ({ library }) =>
  [...library.levels.values()].map(({ level }) => `${level.title} ${level.lives}`);

async function openSaved(profile) {
  const { id } = await profile.library.create(POND);
  return { id, tab: await profile.open(`#/level/${id}`) };
}

Deno.test("two presses of Save make one level, with its proof, and leave no draft", async () => {
  await using profile = createProfile();
  const { doc } = await profile.open({ level: POND });
  await Promise.all([save(doc), save(doc)]);
  assert.deepEqual(stored(profile), ["Pond 3"]);
  assert.ok((await profile.library.load(doc.saved.value.id)).level.solution);
  assert.deepEqual([doc.changed.value, doc.saving.value], [false, undefined]);
  assert.deepEqual(await profile.shelves(), { drafts: [], trash: [] });
});

Deno.test("a level that came without a title is saved with one", async () => {
  await using profile = createProfile();
  await save((await profile.open({ level: { ...POND, title: " " } })).doc);
  assert.deepEqual(stored(profile), ["Untitled 3"]);
});

Deno.test("Save stores a proof only while it holds", async () => {
  await using profile = createProfile();
  const moves = [0, 1].map((x) => ({ t: 41_000 + x, do: "match", a: [x, 0], b: [x, 1] }));
  const { doc } = await profile.open({
    level: { ...POND, solution: { format: 1, seed: 5, moves } },
  });
  async function seedAfter(change) {
    change();
    await save(doc);
    assert.ok(!doc.problems.value.some(({ path }) => path === "solution"));
    return (await profile.library.load(doc.saved.value.id)).level.solution?.seed;
  }
  assert.equal(await seedAfter(() => doc.edit({ timeLimit: 60 })), 5);
  assert.equal(await seedAfter(() => doc.edit({ timeLimit: 30 })), 1);
  assert.equal(await seedAfter(doc.history.undo), 5);
  assert.equal(await seedAfter(() => doc.edit({ board: [".B", "AB"] })), undefined);
});

Deno.test("a save that got no answer makes no duplicate and no conflict with itself", async (t) => {
  const between = {
    nothing: (tab) => tab,
    "an edit": (tab) => (tab.doc.edit({ lives: 9 }), tab),
    "an undo": (tab) => (tab.doc.history.undo(), tab),
    "a reload": (tab) => tab.reload(),
    "an edit, a lost retry and a reload": async (tab) => {
      tab.doc.edit({ lives: 9 });
      await save(tab.doc);
      return await tab.reload();
    },
  };
  for (const loses of ["request", "answer"]) {
    for (const isNew of [true, false]) {
      for (const [name, act] of Object.entries(between)) {
        await t.step(`${isNew ? "create" : "update"}, ${loses} lost, then ${name}`, async () => {
          await using profile = createProfile();
          const first = isNew
            ? await profile.open({ level: POND, href: "#/start" })
            : (await openSaved(profile)).tab;
          first.doc.edit({ lives: 5 });
          profile.library.loses = loses;
          await save(first.doc);
          const { doc } = await act(first);
          assert.equal(doc.saveFailure.value.kind, "other");
          profile.library.loses = undefined;
          await save(doc);
          assert.equal(doc.saveFailure.value, undefined);
          assert.deepEqual(stored(profile), [`Pond ${doc.level.value.lives}`]);
          assert.deepEqual((await profile.shelves()).drafts, []);
        });
      }
    }
  }
});

Deno.test("a level that was saved elsewhere is never overwritten", async () => {
  await using profile = createProfile();
  const { id, tab: { doc } } = await openSaved(profile);
  doc.edit({ lives: 8 });
  profile.library.loses = "answer";
  await save(doc);
  profile.library.loses = undefined;
  const { version } = await profile.library.load(id);
  await profile.library.update(id, { ...POND, lives: 9 }, version);
  await save(doc);
  assert.equal(doc.saveFailure.value.kind, "stale");
  await saveAsCopy(doc);
  assert.deepEqual(stored(profile), ["Pond 9", "Pond (copy) 8"]);
});

Deno.test("a renamed level keeps its draft, whether that is open here, elsewhere or not", async () => {
  for (const where of ["here", "elsewhere", "closed"]) {
    await using profile = createProfile();
    const { id, tab } = await openSaved(profile);
    tab.doc.edit({ lives: 7 });
    if (where === "closed") await tab.close();
    const renamer = where === "here" ? tab : await profile.open({ level: POND, href: "#/start" });
    await renameSaved(id, "Lake", renamer, renamer.doc);
    const doc = where === "closed" ? await renamer.open(`#/level/${id}`) : tab.doc;
    await save(doc);
    assert.deepEqual(stored(profile), ["Lake 7"], where);
    assert.deepEqual((await profile.shelves()).drafts, [], where);
  }
});

Deno.test("delete, reload, restore and save make one level", async () => {
  await using profile = createProfile();
  const { id, tab: before } = await openSaved(profile);
  await deleteSaved(id, before, before.doc);
  const tab = await before.reload();
  await save(tab.doc);
  assert.deepEqual([tab.doc.saveFailure.value.kind, stored(profile)], ["barred", []]);
  await restoreSaved(id, tab, tab.doc);
  assert.deepEqual([tab.doc.changed.value, (await profile.shelves()).drafts], [false, []]);
  tab.doc.edit({ lives: 9 });
  await save(tab.doc);
  assert.deepEqual(stored(profile), ["Pond 9"]);
});

Deno.test("a remix becomes the level itself once that may be changed", async () => {
  for (const changes of [{}, { lives: 9 }, { title: "Mine" }]) {
    await using profile = createProfile();
    profile.library.isEditable = false;
    const { tab } = await openSaved(profile);
    tab.doc.edit(changes);
    const { doc } = await tab.reload();
    await claimOriginal(doc);
    assert.deepEqual([doc.saved.value, doc.level.value.author], [undefined, ""]);
    profile.library.isEditable = true;
    await claimOriginal(doc);
    assert.deepEqual(doc.level.value, { ...POND, ...changes });
    assert.equal(doc.changed.value, Object.keys(changes).length > 0);
    await save(doc);
    assert.equal(profile.library.levels.size, 1);
  }
});

Deno.test("a remix that was asked for, or saved, stays a level of its own", async () => {
  await using profile = createProfile();
  profile.library.isEditable = false;
  const { id, tab } = await openSaved(profile);
  await save(tab.doc);
  const asked = await profile.open(`#/remix/${id}`);
  profile.library.isEditable = true;
  for (const { doc } of [tab, asked]) {
    await claimOriginal(doc);
    assert.notEqual(doc.saved.value?.id, id);
  }
});
