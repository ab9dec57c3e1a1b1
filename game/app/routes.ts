/** The addresses inside the player. They are public: links to them must keep working. */
import { buildInfo, siteUrl } from "../ui/page/build_info.ts";
import { go, routeHref } from "../ui/page/route.ts";
import type { Exit } from "./player/waiting.tsx";

/** A pack is in this browser, or published on the server. */
export type PackRoute = "pack" | "published";

export const hrefs = {
  home: (game?: string): string => game ? routeHref("games", game) : routeHref(),
  level: (id: string): string => routeHref("play", id),
  shared: (payload: string): string => routeHref("shared", payload),
  /** With a number, the replay of one of its two games. */
  dare: (parts: string[], ...watched: [number] | []): string =>
    routeHref("dare", ...parts, ...watched),
  opened: (id: string): string => routeHref("opened", id),
  /** Without a date, that of the day on which it is opened. */
  daily: (game: string, ...date: [string] | []): string => routeHref("daily", game, ...date),
  calendar: (game: string): string => routeHref("calendar", game),
  journey: (game: string): string => routeHref("journey", game),
  pack: (id: string): string => routeHref("pack", id),
  published: (id: string): string => routeHref("published", id),
  packLevel: (id: string, index: number, kind: PackRoute = "pack"): string =>
    routeHref(kind, id, index + 1),
  library: (shelf: string, game: string): string => routeHref("library", shelf, game),
  scores: (id: string): string => routeHref("scores", id),
  scoreRow: (id: string, scoreId: string): string => routeHref("scores", id, scoreId, "row"),
  scoreReplay: (id: string, scoreId: string): string => routeHref("scores", id, scoreId),
  openedReplay: (id: string): string => routeHref("replay", id),
  /** With the index of a level, the game of that level. */
  join: (code: string, ...level: [number] | []): string =>
    routeHref("join", code, ...level.map((index) => index + 1)),
  /** With the host key, it opens in any browser. */
  host: (code: string, ...key: [string] | []): string => routeHref("host", code, ...key),
  attempt: (code: string, id: string): string => routeHref("attempt", code, id),
  challenges: (): string => routeHref("challenges"),
  /** A remix of the level at one of these addresses. */
  remix: (href: string): string => `${siteUrl("editor/")}#/remix${href.replace(/^#(\/play)?/, "")}`,
  editor: (...parts: string[]): string =>
    siteUrl("editor/") + (parts.length ? routeHref(...parts) : ""),
};

/** A page that shows the game alone has no home page to leave for. */
export function exitToList(href: string = hrefs.home()): Exit | undefined {
  if (buildInfo().alone && /^#\/(games|$)/.test(href)) return;
  return { label: "app.levelList", run: () => go(href) };
}
