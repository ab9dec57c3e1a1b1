import type { VNode } from "preact";
import { t } from "../../../ui/words/language.ts";
import { pictureOf, textOf } from "../../faces.ts";
import type { Face } from "../../types.ts";
import type { Missed } from "./missed.ts";

export function MissedList({ missed }: { missed: Missed[] }): VNode {
  const title = t("result.missedPairs");
  return (
    <>
      <h3 class="caption">{title}</h3>
      {/* A long list scrolls, so the keyboard must be able to reach it. */}
      <ol class="missed-pairs" tabIndex={0} aria-label={title}>
        {missed.map(({ pair, count }) => (
          <li key={pair}>
            <Side face={pair[0]} />
            <span class="muted">=</span>
            <Side face={pair[1]} />
            <span class="times" role="img" aria-label={t("result.timesMissed", { count })}>
              ×{count}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

function Side({ face }: { face: Face }): VNode {
  const picture = pictureOf(face);
  return (
    <span class="side">
      {picture && <img src={picture} alt="" />}
      <bdi>{textOf(face)}</bdi>
    </span>
  );
}
