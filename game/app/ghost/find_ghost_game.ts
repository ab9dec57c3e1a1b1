import type { ComponentChildren } from "preact";
import type { Level } from "../../core/level.ts";
import { setupOf } from "../../core/replay.ts";
import type { NamedGame } from "../../level/dare.ts";
import type { Session } from "../../ui/session.ts";
import { withStylesAndWords } from "../later_styles.ts";
import { type Found, playable } from "../pages/find_level.ts";
import { hrefs } from "../routes.ts";
import { againstGhost } from "./against_ghost.tsx";
import { ghostOf } from "./ghost.ts";

/** A level to play at `href` against `game`, from the same deal. */
export async function findGhostGame(
  level: Level,
  game: NamedGame,
  href: string,
  reply?: (session: Session) => ComponentChildren,
): Promise<Found> {
  const { key } = await withStylesAndWords(playable(level), "share");
  const extras = againstGhost(await ghostOf(level, game), reply);
  return { level, key, href, list: hrefs.home(level.game), setup: setupOf(game.proof), extras };
}
