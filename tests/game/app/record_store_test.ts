import assert from "node:assert/strict";
import { createRecordStore } from "../../../game/app/progress/record_store.ts";
import { FakeStorage } from "../../support/stand_ins/fake_storage.ts";

const storeIn = (storage, limits = { records: 3, characters: 300 }) =>
  createRecordStore({ name: "t", storage: () => storage, limits, isWhole: ({ at }) => at >= 0 });
const keysOf = (store) => store.list().map(([key]) => key);

Deno.test("the oldest records make room, by count and by size, but the latest always stays", () => {
  const storage = Object.assign(new FakeStorage(), { "linkshot.other": "x".repeat(1000) });
  const store = storeIn(storage);
  store.put({ b: { at: 2 }, a: { at: 1 }, d: { at: 4 }, c: { at: 3 } });
  assert.deepEqual(keysOf(store), ["d", "c", "b"]);
  store.put({ e: { at: 5, text: "x".repeat(220) } });
  assert.deepEqual(keysOf(store), ["e", "d"]);
  store.put({ f: { at: 6, text: "x".repeat(1000) } });
  assert.deepEqual(Object.keys(storage), ["linkshot.other", "linkshot.t.f"]);
});

Deno.test("two tabs that write at once keep each other's records", () => {
  const storage = new FakeStorage();
  const [one, other] = [storeIn(storage), storeIn(storage)];
  one.put({ a: { at: 1 } });
  other.put({ b: { at: 2 } });
  assert.deepEqual(keysOf(one), ["b", "a"]);
});

Deno.test("a damaged record counts as absent, and one that cannot be stored lasts in memory", () => {
  const storage = Object.assign(new FakeStorage(), {
    "linkshot.t.cut": '{"version":1,"val',
    "linkshot.t.empty": '{"version":1,"value":null}',
  });
  const store = storeIn(storage);
  storage.fill();
  assert.equal(store.put({ a: { at: 1 } }), false);
  assert.deepEqual(store.list(), [["a", { at: 1 }]]);
});
