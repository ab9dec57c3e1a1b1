import { Pause, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Level } from "../../core/level.ts";
import { levelKey } from "../../level/level_key.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { t } from "../../ui/words/language.ts";
import { Stars } from "../player/stars.tsx";
import { pausedGameAt } from "../progress/games.ts";
import { formatMark, refile, resultOf } from "../progress/results.ts";
import { useUnwinnable } from "./use_unwinnable.ts";

interface Props {
  href: string;
  title: string;
  /** Of the level's result. */
  resultKey?: string;
  number?: number;
  /** Shown until there is a result to show. */
  note?: string;
  unwinnable?: boolean;
  picture: ComponentChildren;
  /** Shown under the title. */
  children?: ComponentChildren;
}

export function LevelCard(props: Props): VNode {
  const { href, title, resultKey: key, number, note } = props;
  const best = key ? resultOf({ href, key }) : undefined;
  useEffect(() => void (key && best && refile({ href, key })));
  return (
    <li class="card">
      {props.picture}
      <div class="marks">
        {props.unwinnable && (
          <span class="unwinnable">
            <TriangleAlert size={14} aria-hidden="true" /> {t("app.unwinnable")}
          </span>
        )}
        {pausedGameAt(href) && (
          <span>
            <Pause size={14} aria-hidden="true" /> {t("app.inProgress")}
          </span>
        )}
      </div>
      {number && <span class="number" aria-hidden="true">{number}</span>}
      <a href={href} title={title}>{title}</a>
      {props.children}
      <div class="card-foot muted">
        {best
          ? (
            <>
              {best.stars > 0 && <Stars count={best.stars} />}
              {formatMark(best) && (
                <span>
                  <span class="unseen">{t(best.score ? "app.score" : "app.time")}</span>{" "}
                  {formatMark(best)}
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

/** The card of a level that someone made. Its key and verdict are sought once its picture is due. */
export function UserLevelCard(
  props: Omit<Props, "picture"> & {
    picture(onLevel: (level: Level) => void): VNode;
    /** Whether the server has given the verdict, so that none need be sought. */
    hasVerdict?: boolean;
  },
): VNode {
  const [level, setLevel] = useState<Level>();
  const key = useAsync(async () => props.resultKey ?? (level && await levelKey(level)), [level]);
  return (
    <LevelCard
      {...props}
      resultKey={props.resultKey ?? key.value}
      unwinnable={useUnwinnable(props.hasVerdict ? undefined : level)}
      picture={props.picture(setLevel)}
    />
  );
}
