/** The npm package as a project outside the checkout gets it. */
import * as esbuild from "esbuild";
import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as library from "../../../game/mod.ts";
import { VERSION } from "../../../server/version.ts";
import { builtBy } from "../../support/servers/builds.ts";
import { BLOCKS, LINK, RICOCHET, tiledMap, tileLayer } from "../../support/files.ts";
import { tempFolder } from "../../support/folders.ts";
import { sheetRows, tmx, workbookParts, zipOf } from "../../support/other_tools.ts";
import { ROOT } from "../../support/servers/server.ts";

const LEVELS = [LINK, RICOCHET, BLOCKS];

const SOLVE_EACH = `import { replay, solve } from "linkshot";
const endings = [];
for (const level of ${JSON.stringify(LEVELS)}) endings.push(await replay(await solve(level)));
console.log(JSON.stringify(endings));`;

/** Each loads an importer of its own, which must do without what Node 20 lacks. */
const FILES = [
  '{"game": "blocks", /* note */}',
  "Ring\n1,1,1\n1,0,1\n1,1,1\n",
  "v115@bhzhPeAgH",
  "kmahjongg-layout-v1.1\nw4\nh2\nd1\n1212\n4343\n",
  JSON.stringify(tiledMap(2, 2, [tileLayer("Board", [[1, 1], [2, 2]])])),
  tmx(2, 1, '<layer name="Board" width="2" height="1"><data encoding="csv">1,1</data></layer>'),
  zipOf(workbookParts({ Sheet1: sheetRows([[1, 1]]) })),
].map((file) => Buffer.from(file));

const TYPED_USE = `import { check, type Level, open, solve, write } from "linkshot";
const opened = await open("{}");
// @ts-expect-error: only a pack has one.
opened.pack;
if (opened.kind === "level") {
  const level: Level = opened.level;
  const text: string = await write({ ...level, lives: level.lives + 1 });
  const verdict: "winnable" | "unwinnable" | "unknown" | null = (await check(level)).verdict;
  console.log(text, verdict, (await solve(level))?.moves[0].t.toFixed());
  // @ts-expect-error: a seed is a number.
  await solve(level, { seed: "1" });
}`;

const examplesIn = (text) => [...text.matchAll(/```js\n([^]*?)```/g)].map(([, code]) => code);

Deno.test("the npm package", { ignore: !!spawnSync("npm", ["-v"]).error }, async (t) => {
  await using folder = await tempFolder();
  const run = (program, ...args) => {
    const { status, stdout, stderr } = spawnSync(program, args, {
      cwd: folder.path,
      encoding: "utf8",
    });
    assert.equal(status, 0, stderr);
    return stdout;
  };
  const script = (code, name = "use.mjs") => (writeFileSync(join(folder.path, name), code), name);
  const tarball = join(await builtBy("package"), `linkshot-${VERSION}.tgz`);
  script('{"type": "module"}', "package.json");
  run("npm", "install", "--offline", "--no-audit", tarball);

  await t.step("solves a level of each game under Node, Deno and a bundler", async () => {
    const endings = [];
    for (const level of LEVELS) endings.push(await library.replay(await library.solve(level)));
    assert.deepEqual(endings.map(({ outcome }) => outcome), ["won", "won", "won"]);
    assert.deepEqual(JSON.parse(run("node", script(SOLVE_EACH))), endings);
    assert.deepEqual(JSON.parse(run(Deno.execPath(), "run", "use.mjs")), endings);
    await esbuild.build({
      absWorkingDir: folder.path,
      entryPoints: ["use.mjs"],
      outfile: "bundled.mjs",
      bundle: true,
      format: "esm",
      platform: "browser",
    }).finally(esbuild.stop);
    assert.deepEqual(JSON.parse(run("node", "bundled.mjs")), endings);
  });

  await t.step("opens other tools' files under Node", async () => {
    const code = `import { open } from "linkshot";
      const files = ${JSON.stringify(FILES)}.map(({ data }) => Buffer.from(data));
      console.log(JSON.stringify(await Promise.all(files.map(open))));`;
    assert.deepEqual(
      JSON.parse(run("node", script(code))),
      await Promise.all(FILES.map(library.open)),
    );
  });

  await t.step("has types", () => {
    run(Deno.execPath(), "check", script(TYPED_USE, "use.ts"));
  });

  await t.step("prints what the examples of its manual and of each export say", () => {
    const types = readFileSync(join(folder.path, "node_modules/linkshot/mod.d.ts"), "utf8");
    const ofExports = examplesIn(types.replace(/^ \* ?/gm, ""));
    assert.deepEqual(
      ofExports.map((code) => /await (\w+)\(/.exec(code)[1]).sort(),
      Object.keys(library),
    );
    const ofManual = examplesIn(readFileSync(`${ROOT}docs/library.md`, "utf8"));
    assert.ok(ofManual.length > 0);
    for (const code of [...ofManual, ...ofExports]) {
      const promised = [...code.matchAll(/console\.log\(.*; \/\/ (.*)/g)].map(([, line]) => line);
      assert.deepEqual(run("node", script(code)).trim().split("\n"), promised);
    }
  });
});
