import { Clapperboard, Play, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatClock } from "../../core/clock.ts";
import { adminToken } from "../../library/credentials.ts";
import { library } from "../../library/current.ts";
import type { ScoreEntry } from "../../library/library.ts";
import { buildInfo } from "../../ui/page/build_info.ts";
import { Button } from "../../ui/controls/button.tsx";
import { formatDate, formatNumber } from "../../ui/words/format.ts";
import { t, wordingOf } from "../../ui/words/language.ts";
import { toastError } from "../../ui/controls/notices.tsx";
import { useAsync } from "../../ui/page/use_async.ts";
import { findById } from "./find_level.ts";
import { ListPage } from "./list_page.tsx";
import { exitToList, hrefs } from "../routes.ts";
import { playerName } from "./score_form.tsx";
import { Waiting } from "../player/waiting.tsx";

export function ScoresPage({ id }: { id: string }): VNode {
  const [removals, setRemovals] = useState(0);
  const { value, failure } = useAsync(() => Promise.all([findById(id), library().scores(id)]), [
    removals,
  ]);
  if (!value) return <Waiting failure={failure} exit={exitToList()} />;
  const [found, scores] = value;
  const remove = (entry: ScoreEntry): void =>
    void library().removeScore(id, entry.id).then(() => setRemovals(removals + 1), toastError);

  return (
    <ListPage
      title={t("app.scoresOf", { title: wordingOf(found.level).title })}
      back={found.list}
      buttons={<Button kind="primary" icon={Play} label={t("app.play")} href={found.href} />}
    >
      {scores.length === 0 ? <p class="empty">{t("app.noScores")}</p> : (
        <table class="scores">
          <thead>
            <tr>
              <th>{t("app.place")}</th>
              <th>{t("app.name")}</th>
              <th class="figure">{t("app.score")}</th>
              <th class="figure">{t("app.time")}</th>
              <th class="wide-only">{t("app.date")}</th>
              <th>
                <span class="unseen">{t("app.replay")}</span>
              </th>
            </tr>
          </thead>
          <tbody>
            {scores.map((entry, index) => (
              <tr key={entry.id} class={entry.name === playerName.value.trim() ? "mine" : ""}>
                <td>{index + 1}</td>
                <th scope="row">{entry.name}</th>
                <td class="figure">{formatNumber(entry.score)}</td>
                <td class="figure">{formatClock(Math.floor(entry.duration / 1000))}</td>
                <td class="wide-only muted">{formatDate(entry.date)}</td>
                <td>
                  <div class="row">
                    <Button
                      compact="narrow"
                      icon={Clapperboard}
                      label={t("app.watch")}
                      href={hrefs.scoreReplay(id, entry.id)}
                    />
                    {adminToken.value && (
                      <Button
                        kind="danger"
                        compact="icon"
                        icon={Trash2}
                        label={t("app.remove")}
                        onClick={() => remove(entry)}
                      />
                    )}
                  </div>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {buildInfo().hosting === "static" && <p class="empty">{t("app.scoresLocal")}</p>}
    </ListPage>
  );
}
