import type { Challenge } from "../../library/challenges/challenge.ts";
import { type Loaded, useAsync } from "../../ui/page/use_async.ts";
import { loadMessages } from "../../ui/words/language.ts";
import { type Ghost, ghostOf } from "./ghost.ts";

/** The ghost that a challenge sets against a player; `null` if it has none, or it is their own. */
export function useChallengeGhost(
  { ghost, levels }: Challenge,
  level: number,
  playerId?: string,
): Loaded<Ghost | null> {
  const rival = ghost?.level === level && ghost.id !== playerId ? ghost : undefined;
  const loaded = useAsync(async () => {
    if (!rival) return null;
    return (await Promise.all([ghostOf(levels[level], rival), loadMessages("share")]))[0];
  }, [rival]);
  return rival ? loaded : { value: null };
}
