import { Crown } from "lucide-preact";
import type { VNode } from "preact";
import { formatExactTime, formatTime } from "../../core/clock.ts";
import type { Rank } from "../../core/rank.ts";
import { formatNumber } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import { compareEndings, type Ghost } from "./ghost.ts";

type Side = Pick<Ghost, "name" | "ending">;

/** Two results side by side, with a crown on the better. */
export function Versus({ sides, rank }: { sides: [Side, Side]; rank: Rank }): VNode {
  return (
    <ul class="versus">
      {sides.map(({ name, ending }, index) => {
        const ahead = compareEndings(ending, sides[1 - index].ending, rank) > 0;
        const timed = rank === "time" && ending.outcome === "won";
        return (
          <li key={index} class={ahead ? "ahead" : ""}>
            <span class="who">
              {ahead && <Crown size={16} aria-hidden="true" />}
              <bdi class="clipped">{name}</bdi>
            </span>
            <strong>{timed ? formatExactTime(ending.time) : formatNumber(ending.score)}</strong>
            <span class="muted">
              {ending.outcome === "won" && `${t("share.won")} · `}
              {timed ? formatNumber(ending.score) : formatTime(ending.time)}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
