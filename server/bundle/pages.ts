/** Fills in the HTML pages. */
import { GAME_NAMES } from "../../game/level/games.ts";
import type { BuildInfo } from "../../game/ui/page/build_info.ts";
import { CONTENT_POLICY } from "../http/content_policy.ts";
import type { Bundle } from "./esbuild.ts";
import { readSource } from "./project.ts";
import { ENGINE, fontsOf, LATER_STYLE, outputOf, scriptsFor, WORKER } from "./scripts.ts";

export interface Page {
  path: string;
  title: string;
  description: string;
  root: string;
  script: string;
  style: string;
  /** Whether its files are preloaded as `preloader.ts` says. */
  quickStart?: boolean;
  /** Whether it is told where the built-in pictures are. */
  findsPictures?: boolean;
  alone?: BuildInfo["alone"];
}

export const PLAYER: Page = {
  path: "index.html",
  title: "Linkshot",
  description: "Three puzzle games and a level editor that solves levels as you draw them.",
  root: "./",
  script: "game/app/main.tsx",
  style: "static/game.css",
  quickStart: true,
};

export const PAGES: Page[] = [
  PLAYER,
  { ...PLAYER, path: "embed/index.html", root: "../", alone: "embed" },
  {
    path: "editor/index.html",
    title: "Linkshot editor",
    description:
      "Draw puzzle levels, see at once whether they can be won, and share them as links.",
    root: "../",
    script: "editor/main.tsx",
    style: "static/editor.css",
    findsPictures: true,
  },
];

export async function fillPage(
  { title, description, root, alone, ...sources }: Page,
  scripts: Bundle,
  site: Pick<BuildInfo, "version" | "hosting" | "assets" | "pictures">,
  preloader?: string,
): Promise<string> {
  const [script, ...modules] = scriptsFor(scripts, sources.script);
  const style = outputOf(scripts, sources.style);
  // The preloader asks for the fonts itself, in their turn.
  const fonts = preloader ? [] : fontsOf(scripts, sources.style);
  const info: BuildInfo = {
    ...site,
    root,
    alone,
    worker: outputOf(scripts, WORKER),
    laterStyle: outputOf(scripts, LATER_STYLE),
    downloads: downloadsOf(scripts),
  };
  const head = [
    `<title>${title}</title>`,
    `<meta name="description" content="${description}">`,
    // A static host sends no policy of ours, so the page carries it.
    `<meta http-equiv="Content-Security-Policy" content="${CONTENT_POLICY}">`,
    `<link rel="icon" href="${root}icons/icon.svg" type="image/svg+xml">`,
    `<link rel="apple-touch-icon" href="${root}icons/icon-192.png">`,
    `<link rel="manifest" href="${root}manifest.webmanifest">`,
    `<link rel="license" href="${root}licences.txt">`,
    `<script id="build" type="application/json">${JSON.stringify(info)}</script>`,
    // A browser asks for six files at a time, so the most urgent come first.
    ...preloader ? [`<script async fetchpriority="high" src="${root}${preloader}"></script>`] : [],
    `<link rel="stylesheet" href="${root}${style}">`,
    `<script type="module" src="${root}${script}"></script>`,
    ...modules.map((path) => `<link rel="modulepreload" href="${root}${path}">`),
    ...fonts.map((path) => `<link rel="preload" href="${root}${path}" as="font" crossorigin>`),
    `<script defer src="${root}browser_check.js"></script>`,
  ];
  return (await readSource("static/page.html")).replace(
    "<!-- build -->",
    () => head.join("\n    "),
  );
}

function downloadsOf(scripts: Bundle): BuildInfo["downloads"] {
  const { outputs } = scripts;
  return Object.fromEntries(GAME_NAMES.map((game) => [
    game,
    scriptsFor(scripts, `game/${game}/rules.ts`).flatMap((path) => outputs[path].imports)
      .filter(({ path }) => outputs[path]?.entryPoint?.includes(ENGINE))
      .map(({ path }) => ({ url: path, bytes: outputs[path].bytes })),
  ]));
}
