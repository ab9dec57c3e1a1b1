import assert from "node:assert/strict";
import * as fc from "fast-check";
import { type Sort, SORTS } from "../../../game/library/community/community.ts";
import type { ListedEntry, ListQuery } from "../../../game/library/library.ts";
import { IndexTable } from "../../../server/storage/folder/levels/index_table.ts";
import { finish } from "../../../server/storage/folder/records_database.ts";
import { claimUnassessed, setRating } from "../../../server/storage/sql/listing.ts";
import { listingPage } from "../../../server/storage/sql/listing_page.ts";

const few = fc.nat(2);
const maybe = <T>(values: fc.Arbitrary<T>) => fc.option(values, { nil: undefined, freq: 2 });
const game = fc.constantFrom("link", "blocks");
const share = fc.constantFrom(0, 1 / 3, 0.5, 1);
const verdict = fc.constantFrom("winnable" as const, "unknown" as const);

const entries = fc.array(
  fc.record({
    game,
    title: fc.constantFrom("50%", "a_b", "aab!"),
    modified: fc.constantFrom("2026-01-01T00:00:00.000Z", "2026-01-02T00:00:00.000Z"),
    verdict,
    difficulty: fc.option(share),
    wins: few,
    losses: few,
    likes: few,
  }),
  { minLength: 15, maxLength: 30 },
).map((list) =>
  list.map(({ losses, ...it }, index) => (
    { ...it, id: `l${index}`, author: "", playable: true, assessed: true, plays: it.wins + losses }
  ))
);

const queries = fc.record({
  sort: fc.constantFrom(...Object.keys(SORTS) as Sort[]),
  limit: fc.integer({ min: 1, max: 4 }),
  game: maybe(game),
  q: maybe(fc.constantFrom("%", "_", "!", "A")),
  verdict: maybe(verdict),
  maxDifficulty: maybe(share),
  minClearRate: maybe(fc.constantFrom(0, 0.5)),
}, { requiredKeys: ["sort", "limit"] });

function put(
  table: IndexTable,
  entry: Required<Omit<ListedEntry, "games" | "levelCount">>,
  basis = "",
): void {
  const described = {
    shelf: "levels" as const,
    id: entry.id,
    entry,
    search: entry.title,
    content: "",
    basis,
  };
  table.put({ file: `${entry.id}.json`, version: "", described }, () => entry);
}

function reference(list: ListedEntry[], query: ListQuery): ListedEntry[] {
  const clearRate = ({ wins, plays }: ListedEntry) => plays ? wins! / plays : -1;
  const measure = SORTS[query.sort!];
  const key = (it: ListedEntry) =>
    measure === "clearRate" ? clearRate(it) : (measure && it[measure]) ?? -1;
  return list.filter((it) =>
    it.game === (query.game ?? it.game) && it.verdict === (query.verdict ?? it.verdict) &&
    it.title.includes(query.q?.toLowerCase() ?? "") &&
    clearRate(it) >= (query.minClearRate ?? -1) &&
    (it.difficulty ?? 2) <= (query.maxDifficulty ?? 2)
  ).sort((a, b) =>
    key(b) - key(a) || b.modified.localeCompare(a.modified) || (a.id < b.id ? 1 : -1)
  );
}

Deno.test("pages in every order add up to the filtered, sorted whole", async () => {
  const property = fc.property(entries, fc.array(queries, { minLength: 5 }), (list, asked) => {
    const table = new IndexTable("levels");
    for (const entry of list) {
      put(table, entry);
      finish(table, setRating("levels", { id: entry.id, basis: "" }, entry));
    }
    for (const query of asked) {
      const listed: ListedEntry[] = [];
      for (let after: string | null = ""; after !== null;) {
        const page = table.page({ ...query, after });
        listed.push(...page.levels);
        after = page.next;
      }
      assert.deepEqual(listed, reference(list, query));
    }
    table.close();
  });
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

Deno.test("every order is a walk along an index, with no sorting", async () => {
  const table = new IndexTable("levels");
  for (const query of await fc.sample(queries, { seed: 1, numRuns: 100 })) {
    const { text, values } = listingPage("levels", query).next([]).value as {
      text: string;
      values: [];
    };
    const plan = table.all<{ detail: string }>(`EXPLAIN QUERY PLAN ${text}`, ...values);
    assert.match(
      plan.map(({ detail }) => detail).join("\n"),
      /^SEARCH listing USING INDEX .*$/,
      text,
    );
  }
  table.close();
});

Deno.test("a verdict is claimed once, and is dropped if its level has changed meanwhile", async () => {
  const table = new IndexTable("levels");
  const [[entry]] = await fc.sample(entries, { seed: 1, numRuns: 1 });
  put(table, entry, "before");
  const claim = finish(table, claimUnassessed("levels"))!;
  assert.equal(finish(table, claimUnassessed("levels")), undefined);
  put(table, entry, "after");
  finish(table, setRating("levels", claim, entry));
  assert.equal(table.page({}).levels[0].verdict, null);
  assert.equal(finish(table, claimUnassessed("levels"))?.basis, "after");
  table.close();
});
