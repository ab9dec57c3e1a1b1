import type { ComponentChildren, VNode } from "preact";
import { formatNumber } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import { bests } from "../progress/progress.ts";
import { Stars } from "../player/stars.tsx";

interface Props {
  href: string;
  title: string;
  number?: number;
  /** Shown until there is a result to show. */
  note?: string;
  /** The picture. */
  children: ComponentChildren;
}

export function LevelCard({ href, title, number, note, children }: Props): VNode {
  const best = bests.value[href];
  return (
    <li class="card">
      {children}
      {number && <span class="number" aria-hidden="true">{number}</span>}
      <a class="clipped" href={href} title={title}>{title}</a>
      <div class="card-foot muted">
        {best
          ? (
            <>
              {best.stars > 0 && <Stars count={best.stars} />}
              {best.score > 0 && (
                <span>
                  <span class="unseen">{t("app.score")}</span> {formatNumber(best.score)}
                </span>
              )}
            </>
          )
          : note
          ? <span class="clipped">{note}</span>
          : <Stars count={0} />}
      </div>
    </li>
  );
}
