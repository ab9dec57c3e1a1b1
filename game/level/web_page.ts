/**
 * Makes one HTML file that plays a level or a pack from disk. The command and the pages both make
 * it from the site's kit, so neither needs a bundler.
 */
import { firstError, type Level, type Pack } from "../core/level.ts";
import { message, Refusal } from "../core/message.ts";
import type { NamedGame } from "./dare.ts";
import { loadFormat } from "./games.ts";

/** Where the kit is in a site. */
export const KIT_PATH = "web_page_kit.json";

/** The player in parts, as `server/bundle/kit.ts` builds it. */
export interface Kit {
  version: string;
  /** Scripts by the name that others import them by. */
  scripts: Record<string, string>;
  /** The name of the one that starts the page. */
  main: string;
  /** With the fonts inside. */
  style: string;
  games: Record<string, KitNeeds>;
}

/** What one game takes. */
export interface KitNeeds {
  scripts: string[];
  /** Scripts and generated files that the site has anyway: their paths there, by name. */
  siteScripts: Record<string, string>;
  assets: Record<string, string>;
}

/** What a web page plays. */
export type Held = { level: Level; ghost?: NamedGame } | { pack: Pack };

/** The page asks nothing of the network, and this holds it to that. */
const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' data:",
  "style-src data:",
  "img-src data: blob:",
  "font-src data:",
  "connect-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** `read` gives the text of one of the site's files. Refuses a level that has errors. */
export async function webPage(
  held: Held,
  read: (path: string) => Promise<string>,
): Promise<string> {
  const levels = "pack" in held ? held.pack.levels : [held.level];
  await refuseUnplayable(levels);
  const kit: Kit = JSON.parse(await read(KIT_PATH));
  const needs = [...new Set(levels.map(({ game }) => game))].map((game) => kit.games[game]);

  async function inlined(type: string, paths: Record<string, string>[]): Promise<string[][]> {
    const entries = Object.entries<string>(Object.assign({}, ...paths));
    return await Promise.all(
      entries.map(async ([name, path]) => [name, dataUrl(type, await read(path))]),
    );
  }

  const imports = Object.fromEntries([
    ...needs.flatMap(({ scripts }) => scripts)
      .map((name) => [name, dataUrl("text/javascript", kit.scripts[name])]),
    ...await inlined("text/javascript", needs.map(({ siteScripts }) => siteScripts)),
  ]);
  const assets = await inlined("application/json", needs.map(({ assets }) => assets));
  const build = {
    version: kit.version,
    root: "",
    hosting: "static",
    alone: "file",
    // The page's one style sheet holds the later styles too.
    laterStyle: dataUrl("text/css", ""),
    assets: Object.fromEntries(assets),
    downloads: {},
  };
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="dark">
<title>${escapeHtml(("pack" in held ? held.pack : held.level).title)}</title>
<link rel="icon" href="${dataUrl("image/svg+xml", await read("icons/icon.svg"))}">
<link rel="stylesheet" href="${dataUrl("text/css", kit.style)}">
<script id="held" type="application/json">${inScript(held)}</script>
<script id="build" type="application/json">${inScript(build)}</script>
<script type="importmap">${inScript({ imports })}</script>
<script type="module">import "${kit.main}";</script>
</head>
<body>
${/<body>([^]*)<\/body>/.exec(await read("index.html"))![1].trim()}
<script>${await read("browser_check.js")}</script>
<template id="licences">${escapeHtml(await read("licences.txt"))}</template>
</body>
</html>
`;
}

async function refuseUnplayable(levels: Level[]): Promise<void> {
  if (levels.length === 0) throw new Refusal(message("share.emptyPack"));
  for (const level of levels) {
    const problem = firstError((await loadFormat(level.game)).problems(level));
    if (problem) throw new Refusal(message("app.unfinishedLevel", { title: level.title, problem }));
  }
}

/** Escapes only what an address, an attribute or JSON would misread, which base64 cannot do. */
function dataUrl(type: string, text: string): string {
  const escaped = text.replace(/[%#"&<\\\p{Cc}]/gu, encodeURIComponent);
  return `data:${type};charset=utf-8,${escaped}`;
}

/** Without a `<`, no text can end its script element or open a comment in it. */
function inScript(data: unknown): string {
  return JSON.stringify(data).replaceAll("<", "\\u003c");
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>]|(?!\s)\p{Cc}/gu, (mark) => `&#${mark.charCodeAt(0)};`);
}
