/** Fills in the HTML pages. */
import { GAME_NAMES } from "../../game/level/games.ts";
import type { BuildInfo } from "../../game/ui/page/build_info.ts";
import { CONTENT_POLICY } from "../http/content_policy.ts";
import type { Bundle } from "./esbuild.ts";
import { readSource } from "./project.ts";
import { importsOf, LATER_STYLE, loadedOnDemand, outputOf, WORKER } from "./scripts.ts";

export interface Page {
  path: string;
  title: string;
  description: string;
  root: string;
  script: string;
  style: string;
  /**
   * The script, and the modules that it nearly always imports at once. They are preloaded, and
   * gathered as `first_screen.ts` says. A script that awaits at its top level must not be listed.
   */
  firstScreen: string[];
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
  // The home page opens on the first game, and draws its cards with that game's view.
  firstScreen: [
    "game/app/main.tsx",
    `game/${GAME_NAMES[0]}/view/view.ts`,
    `game/${GAME_NAMES[0]}/rules.ts`,
  ],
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
    firstScreen: [],
    findsPictures: true,
  },
];

export async function fillPage(
  { title, description, root, alone, ...sources }: Page,
  scripts: Bundle,
  site: Pick<BuildInfo, "version" | "hosting" | "assets" | "pictures">,
): Promise<string> {
  const script = outputOf(scripts, sources.script);
  const style = outputOf(scripts, sources.style);
  const fonts = importsOf(scripts, style, "url-token").filter((path) => path.endsWith(".woff2"));
  const modules = [script, ...sources.firstScreen.map((source) => outputOf(scripts, source))]
    .flatMap((path) => [path, ...importsOf(scripts, path, "import-statement")]);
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
    `<link rel="stylesheet" href="${root}${style}">`,
    `<script id="build" type="application/json">${JSON.stringify(info)}</script>`,
    `<script defer src="${root}browser_check.js"></script>`,
    `<script type="module" src="${root}${script}"></script>`,
    ...[...new Set(modules)].slice(1)
      .map((path) => `<link rel="modulepreload" href="${root}${path}">`),
    ...fonts.map((path) => `<link rel="preload" href="${root}${path}" as="font" crossorigin>`),
  ];
  return (await readSource("static/page.html")).replace(
    "<!-- build -->",
    () => head.join("\n    "),
  );
}

function downloadsOf(scripts: Bundle): BuildInfo["downloads"] {
  return Object.fromEntries(GAME_NAMES.map((game) => [
    game,
    loadedOnDemand(scripts, `game/${game}/rules.ts`)
      .map((url) => ({ url, bytes: scripts.outputs[url].bytes })),
  ]));
}
