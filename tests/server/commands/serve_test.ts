import assert from "node:assert/strict";
import { join } from "node:path";
import config from "../../../deno.json" with { type: "json" };
import { readServeOptions } from "../../../server/commands/serve_options.ts";
import { namesIn } from "../../../server/files.ts";
import { call, pairsLevel, titles } from "../../support/servers/api.ts";
import { runDeno, runTask } from "../../support/deno.ts";
import { tempFolder } from "../../support/folders.ts";
import { startServer } from "../../support/servers/server.ts";

async function assertFails(args: string[], status: number, line: RegExp): Promise<void> {
  const { code, stdout, stderr } = await runDeno(["run", "-A", "main.ts", ...args]);
  assert.deepEqual([code, stdout], [status, ""]);
  assert.match(stderr, /^.+\n$/);
  assert.match(stderr, line);
}

Deno.test("the cli task prints the version and the help, and nothing else", async () => {
  assert.equal(await runTask(["cli", "--version"]), `Linkshot ${config.version}\n`);
  assert.match(
    await runTask(["cli", "--help"]),
    /^Linkshot.*--port.*check.*solve.*replay.*convert/s,
  );
});

Deno.test("a task takes its arguments after a --, too", async () => {
  assert.match(await runTask(["start", "--", "--help"]), /^Linkshot/);
  assert.match(await runTask(["cli", "--", "check", "--help"]), /^Usage: check/);
});

Deno.test("the server keeps no permission but for files", async () => {
  await using folder = await tempFolder();
  const probe = join(folder.path, "probe.js");
  const kept = join(folder.path, "kept.json");
  await Deno.writeTextFile(
    probe,
    `addEventListener("unload", () => {
      const names = ["read", "write", "net", "env", "run", "sys", "ffi"];
      const kept = names.filter((name) => Deno.permissions.querySync({ name }).state === "granted");
      Deno.writeTextFileSync(${JSON.stringify(kept)}, JSON.stringify(kept));
    });`,
  );
  await using server = await startServer({ flags: ["-P=linkshot", "--preload", probe] });
  assert.deepEqual(await titles(server), []);
  await server.stop();
  assert.deepEqual(JSON.parse(await Deno.readTextFile(kept)), ["read", "write"]);
});

Deno.test("a wrong call is one line and status 2", async () => {
  await assertFails(["chekc"], 2, /"chekc".*check/);
  await assertFails(["--prot", "1"], 2, /--prot/);
  await assertFails(["--port", "70000"], 2, /--port.*70000/);
  await assertFails(["--data"], 2, /--data/);
});

Deno.test("a busy port and an unwritable data folder are one line and status 1", async () => {
  await using folder = await tempFolder();
  using taken = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  await assertFails(
    ["--port", `${taken.addr.port}`, "--data", folder.path],
    1,
    /Port \d+ is already in use/,
  );
  const file = join(folder.path, "file");
  await Deno.writeTextFile(file, "");
  await assertFails(["--port", "0", "--data", join(file, "under")], 1, /data folder .*under/);
});

Deno.test("any host but loopback means public mode", () => {
  const isPublic = (host: string): boolean => !!readServeOptions(["--host", host]).publicMode;
  assert.deepEqual(["127.0.0.1", "localhost", "[::1]"].map(isPublic), [false, false, false]);
  assert.deepEqual(["0.0.0.0", "::", "192.0.2.1"].map(isPublic), [true, true, true]);
});

Deno.test("a stop lets a save under way finish, and closes the databases", async () => {
  await using server = await startServer();
  const upload = new TextEncoderStream();
  const writer = upload.writable.getWriter();
  const saving = call(server, "POST /api/levels", upload.readable);
  // Once a later request is answered, the server has taken up the save.
  await writer.write(" ");
  await titles(server);
  const stopped = server.stop();
  await writer.write(JSON.stringify(pairsLevel()));
  await writer.close();
  assert.equal((await saving).status, 201);
  await stopped;
  const left = await namesIn(join(server.data, ".linkshot"));
  assert.deepEqual(left.filter((name) => !name.endsWith(".sqlite")), ["packs"]);
});
