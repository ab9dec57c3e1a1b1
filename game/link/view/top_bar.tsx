/** Link's part of the top bar: how much is cleared, and how long is left for the next match. */
import type { VNode } from "preact";
import { message } from "../../core/message.ts";
import { countDown } from "../../ui/audio/countdown.ts";
import { t } from "../../ui/words/language.ts";
import { type LinkState, percentCleared } from "../state.ts";
import type { LinkSession } from "./help.ts";
import { SOUNDS } from "./audio/sounds.ts";

const HURRY_SECONDS = 4;

function moveSeconds({ moveTimeLeft }: LinkState): number {
  return Math.ceil(moveTimeLeft / 1000);
}

export function Figures({ state }: { state: LinkState }): VNode {
  const { moveLimit } = state.level;
  const percent = percentCleared(state);
  const seconds = moveSeconds(state);
  return (
    <>
      <span class="link-percent muted" role="img" aria-label={t("link.cleared", { percent })}>
        {percent}%
      </span>
      {moveLimit > 0 && (
        <span
          class={`link-move-clock ${seconds <= HURRY_SECONDS ? "hurry" : ""}`}
          style={{ "--left": seconds / moveLimit }}
          role="timer"
          aria-label={t("link.moveClock")}
          title={t("link.moveClock")}
        >
          {seconds}
        </span>
      )}
    </>
  );
}

/** Ticks off the last seconds for a move. Returns the way to stop. */
export function warnOfMoveLimit({ state, revision }: LinkSession): () => void {
  return countDown(revision, {
    seconds: () => moveSeconds(state),
    from: HURRY_SECONDS,
    tick: SOUNDS.hurry,
    warning: message("link.sayHurry", { seconds: HURRY_SECONDS }),
  });
}
