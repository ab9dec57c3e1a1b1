import assert from "node:assert/strict";
import { posix } from "node:path";
import { manualFiles, withoutOtherTasks } from "../../../server/bundle/manual.ts";

Deno.test("the archive's manual offers only its own tasks, and links only to its own pages", async () => {
  const files = await manualFiles(["start", "cli"]);
  const offered = new Set();
  for (const [path, bytes] of [...files].filter(([path]) => path.endsWith(".md"))) {
    const page = new TextDecoder().decode(bytes);
    for (const [, task] of page.matchAll(/deno\S*\s+task\s+(?:-\S+\s+)*(\w+)/g)) offered.add(task);
    for (const [, target] of page.matchAll(/\]\(([^:)#]+\.md)[#)]/g)) {
      assert.ok(files.has(posix.join(posix.dirname(path), target)), `${path} → ${target}`);
    }
  }
  assert.deepEqual([...offered].sort(), ["cli", "start"]);
  assert.match(new TextDecoder().decode(files.get("README.md")), /docs\/hosting\.md/);
});

Deno.test("leaving a task out of a page leaves the rest of it", () => {
  const page = (...blocks) => `${blocks.join("\n\n")}\n`;
  const code = (...lines) => ["```sh", ...lines, "```"].join("\n");
  const given = page(
    "## Run",
    "| `deno task start` |\n| `deno task dev` |",
    code("deno task build", "", "deno task start"),
    "Kept. Try `deno task\ndev`. It rebuilds.",
    "- `deno task bench`\n  measures.\n- Kept too.",
    "## Test",
    "`deno task test` prints this:",
    code("ok"),
    "## End",
    "Last.",
  );
  const kept = ["| `deno task start` |", code("", "deno task start"), "Kept.", "- Kept too."];
  assert.equal(withoutOtherTasks(given, ["start"]), page("## Run", ...kept, "## End", "Last."));
});
