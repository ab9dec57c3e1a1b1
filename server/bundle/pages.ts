/** Fills in the two HTML pages. */
import type { BuildInfo } from "../../game/ui/build_info.ts";
import { CONTENT_POLICY } from "../http/content_policy.ts";
import type { Bundle } from "./esbuild.ts";
import { readSource } from "./project.ts";
import { ENTRIES, importsOf, outputOf } from "./scripts.ts";

export interface Page {
  path: string;
  template: string;
  root: string;
  script: string;
  style: string;
}

export const PAGES: Page[] = [
  {
    path: "index.html",
    template: "static/game.html",
    root: "./",
    script: ENTRIES.gameScript,
    style: ENTRIES.gameStyle,
  },
  {
    path: "editor/index.html",
    template: "static/editor.html",
    root: "../",
    script: ENTRIES.editorScript,
    style: ENTRIES.editorStyle,
  },
];

export async function fillPage(
  { template, root, ...sources }: Page,
  scripts: Bundle,
  info: Omit<BuildInfo, "root">,
): Promise<string> {
  const script = outputOf(scripts, sources.script);
  const style = outputOf(scripts, sources.style);
  const fonts = importsOf(scripts, style, "url-token").filter((path) => path.endsWith(".woff2"));
  const head = [
    // A static host sends no policy of ours, so the page carries it.
    `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">`,
    `<link rel="icon" href="${root}icons/icon.svg" type="image/svg+xml">`,
    `<link rel="apple-touch-icon" href="${root}icons/icon-192.png">`,
    `<link rel="manifest" href="${root}manifest.webmanifest">`,
    `<link rel="license" href="${root}licences.txt">`,
    `<link rel="stylesheet" href="${root}${style}">`,
    `<script id="build" type="application/json">${JSON.stringify({ ...info, root })}</script>`,
    `<script type="module" src="${root}${script}"></script>`,
    ...importsOf(scripts, script, "import-statement")
      .map((path) => `<link rel="modulepreload" href="${root}${path}">`),
    ...fonts.map((path) => `<link rel="preload" href="${root}${path}" as="font" crossorigin>`),
  ];
  return (await readSource(template)).replace("<!-- build -->", () => head.join("\n    "));
}
