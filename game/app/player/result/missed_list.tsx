import { ArrowLeftRight } from "lucide-preact";
import type { VNode } from "preact";
import type { MissedSide, Review } from "../../../ui/view.ts";
import { t } from "../../../ui/words/language.ts";

export function MissedList({ missed }: Pick<Review, "missed">): VNode {
  const title = t("result.missedPairs");
  return (
    <>
      <h3 class="caption">{title} · {missed.length}</h3>
      {/* A long list scrolls, so the keyboard must be able to reach it. */}
      <ol class="missed-pairs" tabIndex={0} aria-label={title}>
        {missed.map(({ sides, count }) => (
          <li key={sides}>
            <Side {...sides[0]} />
            <ArrowLeftRight size={16} aria-hidden="true" />
            <Side {...sides[1]} />
            <span class="times" role="img" aria-label={t("result.timesMissed", { count })}>
              ×{count}
            </span>
          </li>
        ))}
      </ol>
    </>
  );
}

function Side({ text, picture }: MissedSide): VNode {
  return (
    <span class="side">
      {picture && <img src={picture} alt="" />}
      <bdi>{text}</bdi>
    </span>
  );
}
