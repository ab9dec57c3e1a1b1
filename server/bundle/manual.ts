/** The README and manual of the archive, which has no source and so only some of the tasks. */
import { join, posix } from "node:path";
import { filesUnder } from "../files.ts";
import { bytesOf, type Files, readSource, ROOT } from "./project.ts";

/** These are about building, changing or measuring the source. */
const CHECKOUT_PAGES = [
  "architecture",
  "changing-the-format",
  "distributing",
  "extending",
  "library",
  "performance",
]
  .map((name) => `docs/${name}.md`);

const TASK = /\bdeno\S*\s+task\s+(?:-q\s+)?([a-z]+)/g;

/** A block of code, a table, an item of a list, or a paragraph with the code that it leads into. */
const BLOCK = /^```[^]*?^```|^.+(\n(?!- ).+)*((?<=:)\n\n```[^]*?^```)?/gm;

const HOW_TO_START = `\`\`\`sh
deno task start   # serves the games at http://127.0.0.1:8000/
deno task cli --help
\`\`\`

This archive is ready to run, and needs only Deno 2.9. With only Node, write \`npx -y deno@2.9\` for
\`deno\`. The editor is at \`/editor/\`, and saves each level as a JSON file in \`levels/custom/\`. To
upgrade, keep \`--data\` outside this folder and unpack the new archive.

Building a static site or the library, and running the tests, take a checkout of the source.

`;

export async function manualFiles(tasks: string[]): Promise<Files> {
  const paths = filesUnder(join(ROOT, "docs")).map((path) => `docs/${path}`)
    .filter((path) => !CHECKOUT_PAGES.includes(path));
  const files: Files = new Map();
  for (const path of ["README.md", ...paths]) {
    if (!path.endsWith(".md")) {
      files.set(path, await Deno.readFile(join(ROOT, path)));
      continue;
    }
    const source = await readSource(path);
    const page = withoutOtherTasks(path === "README.md" ? archiveReadme(source) : source, tasks);
    const isThere = (target: string): boolean =>
      !CHECKOUT_PAGES.includes(posix.join(posix.dirname(path), target));
    files.set(path, bytesOf(withoutDeadLinks(page, isThere)));
  }
  return files;
}

/** The checkout's README with its commands replaced: from its first code to its next heading. */
function archiveReadme(readme: string): string {
  return readme.replace(/^```[^]*?(?=^## )/m, HOW_TO_START);
}

/**
 * Leaves out what offers a task that is not among `tasks`: a row of a table, a line of code, or a
 * paragraph from that sentence on. Then it leaves out the code blocks and sections left empty.
 */
export function withoutOtherTasks(page: string, tasks: string[]): string {
  const offers = (text: string): boolean =>
    [...text.matchAll(TASK)].some(([, task]) => !tasks.includes(task));
  const trimmed = (block: string): string => {
    if (!offers(block)) return block;
    if (/^(\||```)/.test(block)) return block.split("\n").filter((it) => !offers(it)).join("\n");
    const sentences = block.split(/(?<=\.)(?=\s)/);
    return sentences.slice(0, sentences.findIndex(offers)).join("");
  };
  return page.replaceAll("\r\n", "\n")
    .replace(BLOCK, trimmed)
    .replace(/^```\w+\n```$/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .replace(/^(#+) .*\n\n(?=\1 |(?![^]))/gm, "")
    .replace(/\n+$/, "\n");
}

/** Turns a link to a file that is not there into its text, and drops a row that starts with one. */
export function withoutDeadLinks(page: string, isThere: (path: string) => boolean): string {
  return page
    .replace(/^\| \[[^\]]*\]\(([\w./-]+)\) +\|.*\n/gm, (row, path) => isThere(path) ? row : "")
    .replace(
      /\[([^\]]*)\]\(([\w./-]+)(#.*?)?\)/g,
      (link, text, path) => isThere(path) ? link : text,
    );
}
