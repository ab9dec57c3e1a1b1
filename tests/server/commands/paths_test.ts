/** Where the commands look for the files that they are given, and for those that a map refers to. */
import assert from "node:assert/strict";
import { dirname, join } from "node:path";
import { runDeno } from "../../support/deno.ts";
import { LINKED_FILES, LINKED_ROOM, tmx } from "../../support/other_tools.ts";
import { ROOT } from "../../support/servers/server.ts";

async function folderWith(
  files: Record<string, string>,
): Promise<{ path: string } & AsyncDisposable> {
  const path = await Deno.makeTempDir();
  for (const [name, text] of Object.entries(files)) {
    await Deno.mkdir(dirname(join(path, name)), { recursive: true });
    await Deno.writeTextFile(join(path, name), text);
  }
  return { path, [Symbol.asyncDispose]: () => Deno.remove(path, { recursive: true }) };
}

const RUN = ["run", "-A", "-q", join(ROOT, "main.ts")];

Deno.test("a task reads paths from the caller's folder, and a plain run from its own", async () => {
  await using folder = await folderWith({ "a.csv": "1,1", "inner/a.csv": "1,0,1" });
  const env = { INIT_CWD: folder.path };
  const shipped = "levels/link-1-orchard/classic.json";
  const task = await runDeno(["task", "cli", "check", "a.csv", shipped], { env });
  assert.match(task.stdout, /^a\.csv: link "a": winnable\n.*"Classic"/, task.stderr);
  const plain = await runDeno([...RUN, "convert", "a.csv"], {
    env,
    cwd: join(folder.path, "inner"),
  });
  assert.deepEqual(JSON.parse(plain.stdout).board, ["?.?"]);
});

Deno.test("a map's tilesets and templates are found where it says, or beside it", async () => {
  await using folder = await folderWith({
    "maps/room.tmx": LINKED_ROOM.replace("art/people.tsx", "../art/people.tsx"),
    "art/people.tsx": LINKED_FILES["art/people.tsx"],
    "maps/bandit.tx": LINKED_FILES["art/bandit.tx"].replace("people.tsx", "../../art/people.tsx"),
  });
  const { stdout, stderr } = await runDeno([...RUN, "convert", "maps/room.tmx"], {
    cwd: folder.path,
  });
  assert.deepEqual([JSON.parse(stdout).objects.map(({ type }) => type), stderr], [[
    "hero",
    "bandit",
  ], ""]);
});

Deno.test("a map gets no file that is not a tileset or template, and sees none quoted", async () => {
  const tileset = LINKED_FILES["art/people.tsx"];
  const sources = ["notes.txt", "link.tsx", "folder.tsx", "settings.json"];
  await using folder = await folderWith({
    "map.tmx": tmx(
      2,
      1,
      sources.map((name) => `<tileset firstgid="1" source="${name}"/>`).join("") +
        '<layer><data encoding="csv">1,1</data></layer>',
    ),
    "notes.txt": tileset,
    "folder.tsx/a": tileset,
    "settings.json": '{"token": hunter2}',
  });
  await Deno.symlink("notes.txt", join(folder.path, "link.tsx"));
  const { stdout, stderr } = await runDeno([...RUN, "convert", "map.tmx"], { cwd: folder.path });
  assert.match(
    stderr,
    /notes\.txt, link\.tsx, folder\.tsx are missing[^]*settings\.json is damaged/,
  );
  assert.doesNotMatch(stdout + stderr, /hunter2/);
});
