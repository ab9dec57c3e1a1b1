/** What the library adds to the player, for a saved level or one of a published pack. */
import type { VNode } from "preact";
import type { Run } from "../../core/run.ts";
import type { Published } from "../../library/community/community.ts";
import { sendPlay } from "../../library/community/community_client.ts";
import { hasServer } from "../../ui/page/build_info.ts";
import { loadMessages } from "../../ui/words/language.ts";
import { loadLaterStyles } from "../later_styles.ts";
import { storedGameOf } from "../progress/stored_game.ts";
import { browsed } from "./browsing.ts";
import { LikeButton, Reactions } from "./reactions.tsx";

interface Additions {
  list?: string;
  about?: VNode;
  extras?: { afterResult(): VNode };
  onFinish?(run: Run): void;
}

/** `index` is the level's place in a pack. */
export async function additionsFor(item: Published, index?: number): Promise<Additions> {
  const list = item.shelf === "levels" && browsed.last && { list: browsed.last.href };
  if (!hasServer()) return { ...list };
  await Promise.all([loadLaterStyles(), loadMessages("community")]);
  return {
    ...list,
    about: <Reactions item={item} />,
    extras: { afterResult: () => <LikeButton item={item} /> },
    // A play that cannot be counted is no concern of the player's. A reload sends it again.
    onFinish: (run) => void sendPlay(item, storedGameOf(run).replay, index).catch(() => {}),
  };
}
