import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { recordReplay } from "../../../core/replay.ts";
import type { Run } from "../../../core/run.ts";
import { library } from "../../../library/current.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Fault } from "../../../ui/controls/fault.tsx";
import { useRequest } from "../../../ui/page/use_request.ts";
import { t } from "../../../ui/words/language.ts";
import { hrefOfScored } from "../../pages/scores/scored_level.ts";
import { notePlacing, placingAt } from "../../progress/games.ts";
import { playerName } from "../../progress/preferences.ts";
import { hrefs } from "../../routes.ts";
import { NameField } from "./name_field.tsx";

/** Puts a finished game on its level's table. */
export function ScoreForm({ id, run }: { id: string; run: Run }): VNode {
  const { busy, failure, submit } = useRequest();

  async function addScore(): Promise<void> {
    const replay = recordReplay(run);
    const name = playerName.value.trim();
    const placing = await library().addScore(id, name, replay);
    // The table ranks each name's best, and this name's comes last of those asked for.
    const bests = await library().bests(id, name, 1).catch(() => []);
    notePlacing(hrefOfScored(id), replay, { ...placing, rank: bests.at(-1)?.rank ?? placing.rank });
  }

  const placing = placingAt(hrefOfScored(id));
  if (placing) {
    return (
      <div class="row" role="status">
        <strong>{t("result.rank", { rank: placing.rank })}</strong>
        {/* The form is gone, and the dialog's keys need the focus to stay inside it. */}
        <span ref={(holder) => holder?.querySelector("a")?.focus()}>
          <Button
            icon={Trophy}
            label={t("app.scores")}
            shortcut="T"
            href={hrefs.scoreRow(id, placing.id)}
          />
        </span>
      </div>
    );
  }
  return (
    <form class="score-form" onSubmit={submit(addScore)} aria-busy={busy}>
      <NameField required />
      <Button
        submit
        icon={Trophy}
        label={t(busy ? "result.checking" : "result.addScore")}
      />
      <Fault reason={failure} />
    </form>
  );
}
