/** Holds today's code to what release 1 computed. Never freeze again to make these pass. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { Buffer } from "node:buffer";
import { decodeShare } from "../../game/level/share.ts";
import { writeLevel } from "../../game/level/write.ts";
import { ROOT } from "../support/servers/server.ts";
import { digest, evidenceOf } from "./evidence.ts";
import { SHARED_LEVELS } from "./games.ts";

const today = await evidenceOf(ROOT);
const frozen = (name) =>
  JSON.parse(readFileSync(`${ROOT}tests/fixtures/release_1/${name}.json`, "utf8"));

const CLAIMS = {
  shipped:
    "shipped levels keep their proofs' endings, their score tables and, looks aside, their bytes",
  ricochet: "seeded Ricochet games end as they did, to the last bit",
  blocks: "seeded Blocks games end as they did",
  deals: "a seed gives the Link deal and shuffle that it gave",
  dailies: "past dates keep their boards",
};

for (const [name, claim] of Object.entries(CLAIMS)) {
  Deno.test(`release 1: ${claim}`, async () => {
    const [then, now] = [frozen(name), await today[name]()];
    const changed = Object.keys(then).filter((key) => now[key] !== then[key]);
    assert.deepEqual(changed.map((key) => `${key}: was ${then[key]}, is ${now[key]}`), []);
  });
}

Deno.test("release 1: share links open as they did, and their levels keep them", async () => {
  // Engines compress the same text to different bytes, so links are compared by what they hold.
  const contentOf = (line) => {
    const [format, , data] = line.split(/[. ]/);
    return `${format} ${inflateSync(Buffer.from(data, "base64url"))}`;
  };
  const now = await today.links(SHARED_LEVELS);
  for (const [name, line] of Object.entries(frozen("links"))) {
    const [link, file] = line.split(" ");
    assert.equal(digest(await writeLevel(await decodeShare(link))), file, name);
    assert.equal(contentOf(now[name]), contentOf(line));
  }
});

Deno.test("release 1: released modules keep their exports, and states their fields", async () => {
  const now = await today.names();
  const lost = Object.entries(frozen("names")).flatMap(([path, names]) =>
    names.split(" ").filter((name) => !now[path]?.split(" ").includes(name))
      .map((name) => `${path}: ${name}`)
  );
  assert.deepEqual(lost, []);
});
