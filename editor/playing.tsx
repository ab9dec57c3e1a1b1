/** Playing and watching a level in the game's own player. */
import { keepPack } from "../game/app/files/opened_files.ts";
import { Playtest } from "../game/app/player/playtest.tsx";
import { Watch } from "../game/app/player/watch.tsx";
import { hasErrors, type Pack } from "../game/core/level.ts";
import { message } from "../game/core/message.ts";
import type { Replay } from "../game/core/replay.ts";
import { siteUrl } from "../game/ui/page/build_info.ts";
import { toast } from "../game/ui/controls/notices.tsx";
import { routeHref } from "../game/ui/page/route.ts";
import type { LevelDocument } from "./document/document.ts";
import { withProof } from "./document/levels.ts";
import { leavePlayer, playerInHistory, showPlayer } from "./overlays.ts";

export function playtest(doc: LevelDocument): void {
  const problems = doc.assessor.problems.peek();
  if (hasErrors(problems)) {
    const error = doc.marked.value = problems.find(({ severity }) => severity === "error")!;
    return toast(message("editor.cannotPlay", { reason: error.message }), { kind: "error" });
  }
  const level = withProof(doc.level.peek(), doc.assessment.peek()?.proof);
  showPlayer(<Playtest level={level} onProof={doc.prove} onExit={leavePlayer} />, "playtest");
}

/** Returns to the playtest that the page was in when it was reloaded. */
export function resumePlaytest(doc: LevelDocument): void {
  if (playerInHistory() === "playtest") playtest(doc);
}

export function watch(replay: Replay): void {
  showPlayer(<Watch replay={replay} onExit={leavePlayer} />, "replay");
}

/** The address of a saved level in the game. */
export function playUrl(id: string): string {
  return siteUrl() + routeHref("play", id);
}

/** Hands a pack to the game, as if its file had been opened there. */
export async function playPack(pack: Pack): Promise<void> {
  location.assign(siteUrl() + routeHref("pack", await keepPack(pack)));
}
