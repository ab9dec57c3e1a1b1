import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import * as v from "valibot";
import { THING } from "../../../game/ricochet/level.ts";
import {
  boxOf,
  defaultThing,
  isPerson,
  reshaped,
  THING_TYPES,
} from "../../../game/ricochet/things/kinds.ts";
import { LOOKS } from "../../../game/ricochet/view/looks.ts";
import { ROOT } from "../../support/servers/server.ts";

Deno.test("each kind's schema, box, layer and line in the manual agree with its entry", () => {
  const manual = readFileSync(`${ROOT}docs/ricochet.md`, "utf8");
  for (const type of THING_TYPES) {
    const thing = defaultThing(type, { x: 3, y: 4 });
    assert.deepEqual(
      v.parse(THING, { type, x: 3, y: 4, ...type === "rope" && { to: [3, 2] } }),
      thing,
    );
    assert.deepEqual(reshaped(thing, boxOf(thing)), thing);
    assert.equal(LOOKS[type].layer === "people", isPerson(thing));
    assert.match(manual, new RegExp(`^\\| [^|]*\`${type}\``, "m"));
  }
});

Deno.test("the compiler names the two tables that lack a new kind", () => {
  const root = pathToFileURL(ROOT).href;
  const things = `${root}game/ricochet/things/`;
  const folder = Deno.makeTempDirSync();
  try {
    const source = readFileSync(new URL(`${things}kinds.ts`), "utf8")
      .replaceAll('from "./', `from "${things}`)
      .replace("KINDS = {", "KINDS = { anvil: crate,");
    const { imports } = JSON.parse(readFileSync(`${ROOT}deno.json`, "utf8"));
    imports[`${things}kinds.ts`] = "./kinds.ts";
    writeFileSync(`${folder}/kinds.ts`, source);
    writeFileSync(`${folder}/map.json`, JSON.stringify({ imports }));
    const { stderr } = spawnSync(
      Deno.execPath(),
      ["check", "--no-lock", `--import-map=${folder}/map.json`, "editor/ricochet/model/handles.ts"],
      { cwd: ROOT, encoding: "utf8", env: { ...Deno.env.toObject(), NO_COLOR: "1" } },
    );
    const errors = [...stderr.matchAll(/\[ERROR\]: (.{0,27})[^]*?at file:\S*\/(\w+\.ts)/g)];
    assert.deepEqual(errors.map(([, says, file]) => `${file}: ${says}`).sort(), [
      "editing.ts: Property 'anvil' is missing",
      "looks.ts: Property 'anvil' is missing",
    ], stderr);
  } finally {
    rmSync(folder, { recursive: true });
  }
});
