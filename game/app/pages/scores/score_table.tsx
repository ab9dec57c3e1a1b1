import { Clapperboard, Trash2, Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { formatExactTime, formatTime } from "../../../core/clock.ts";
import { library } from "../../../library/current.ts";
import { type RankedScore, TABLE_SIZE } from "../../../library/library.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { announce, toastError } from "../../../ui/controls/notices.tsx";
import { formatDate, formatNumber } from "../../../ui/words/format.ts";
import { t } from "../../../ui/words/language.ts";
import { playerName } from "../../progress/preferences.ts";
import { hrefs } from "../../routes.ts";
import { storedSignal } from "../../../ui/page/stored.ts";
import { forgetPlacing } from "../../progress/games.ts";
import { hrefOfScored } from "./scored_level.ts";

interface Props {
  id: string;
  rows: RankedScore[];
  sought?: string;
  mayRemove: boolean;
  /** Whether the table goes by the shortest win. The time then comes first. */
  byTime: boolean;
}

const removedScores = storedSignal<{ level: string; row: RankedScore }[]>("removedScores", []);
const REMOVALS_KEPT = 50;

/** A removed row stays in its place, with Undo, so that no other row slides under the pointer. */
export function ScoreTable({ id, rows: listed, sought, mayRemove, byTime }: Props): VNode {
  // Rows that were removed on an earlier visit come last, to be brought back.
  const [earlier] = useState(() =>
    removedScores.peek().filter(({ level, row }) =>
      mayRemove && level === id && !listed.some((it) => it.id === row.id)
    )
      .map(({ row }) => row)
  );
  const rows = [...listed, ...earlier];
  const [removed, setRemoved] = useState(earlier);
  const [sending] = useState(() => new Set<RankedScore>());
  const soughtRow = useRef<HTMLTableRowElement>(null);
  useEffect(() => soughtRow.current?.scrollIntoView({ block: "center" }), []);

  async function toggle(row: RankedScore): Promise<void> {
    if (sending.has(row)) return;
    sending.add(row);
    try {
      if (removed.includes(row)) {
        await library().restoreScore(id, row.id);
        removedScores.value = removedScores.peek().filter((it) => it.row.id !== row.id);
        setRemoved((before) => before.filter((other) => other !== row));
      } else {
        // Noted first, since the server may remove it and its answer be lost.
        const others = removedScores.peek().filter((it) => it.row.id !== row.id);
        removedScores.value = [{ level: id, row }, ...others].slice(0, REMOVALS_KEPT);
        await library().removeScore(id, row.id);
        forgetPlacing(hrefOfScored(id), row.id);
        setRemoved((before) => [...before, row]);
        announce(t("app.scoreRemoved"));
      }
    } catch (error) {
      toastError(error);
    }
    sending.delete(row);
  }

  function rowOf(row: RankedScore, index: number): VNode {
    const gone = removed.includes(row);
    const classes = [
      (row.id === sought || row.name === playerName.value.trim()) && "mine",
      gone && "removed",
      (row.rank > index + 1 || row === earlier[0]) && "after-gap",
    ];
    const rank = row.rank -
      removed.filter((other) => other.rank < row.rank && !earlier.includes(other)).length;
    return (
      <tr
        key={row.id}
        ref={row.id === sought ? soughtRow : undefined}
        class={classes.filter(Boolean).join(" ")}
        aria-current={row.id === sought}
      >
        <td>{gone ? "–" : formatNumber(rank)}</td>
        <th class="name" scope="row">{row.name}</th>
        <td class="figure">{byTime ? formatExactTime(row.duration) : formatNumber(row.score)}</td>
        <td class={byTime ? "figure wide-only" : "figure"}>
          {byTime ? formatNumber(row.score) : formatTime(row.duration)}
        </td>
        <td class="wide-only muted">{formatDate(row.date)}</td>
        <td>
          <div class="row">
            <Button
              class="watch"
              compact="narrow"
              icon={Clapperboard}
              label={t("app.watch")}
              href={hrefs.scoreReplay(id, row.id)}
            />
            {mayRemove && (
              <Button
                kind={gone ? "primary" : "danger"}
                compact="icon"
                icon={gone ? Undo2 : Trash2}
                label={t(gone ? "app.undo" : "app.remove")}
                onClick={() => toggle(row)}
              />
            )}
          </div>
        </td>
      </tr>
    );
  }

  return (
    <>
      {rows.length > 0 && (
        <table class="scores">
          <thead>
            <tr>
              <th>
                <span class="unseen">{t("app.place")}</span>
              </th>
              <th class="name">{t("app.name")}</th>
              <th class="figure">{t(byTime ? "app.time" : "app.score")}</th>
              <th class={byTime ? "figure wide-only" : "figure"}>
                {t(byTime ? "app.score" : "app.time")}
              </th>
              <th class="wide-only">{t("app.date")}</th>
              <th>
                <span class="unseen">{t("app.replay")}</span>
              </th>
            </tr>
          </thead>
          <tbody>{rows.map(rowOf)}</tbody>
        </table>
      )}
      {rows.length === removed.length && rows.length < TABLE_SIZE && (
        <p class="empty">{t("app.noScores")}</p>
      )}
    </>
  );
}
