import { Pencil, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { message } from "../../core/message.ts";
import { Button } from "../../ui/controls/button.tsx";
import { SwitchField } from "../../ui/controls/fields.tsx";
import { formatDay } from "../../ui/words/format.ts";
import { t, wordingOf } from "../../ui/words/language.ts";
import { toast } from "../../ui/controls/notices.tsx";
import type { Session } from "../../ui/session.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import type { Found } from "./find_level.ts";
import { keepProgress, scoreStands } from "../progress/keep_progress.ts";
import { loadGameParts } from "../player/game_parts.ts";
import { usePageTitle } from "./page_title.ts";
import { Player } from "../player/player.tsx";
import { bests, relaxed, unfinished } from "../progress/progress.ts";
import { exitToList, hrefs } from "../routes.ts";
import { ScoreForm } from "./score_form.tsx";
import { Stars } from "../player/stars.tsx";
import { type Attempt, levelOf } from "../player/attempt.ts";
import { Waiting } from "../player/waiting.tsx";

/** A level played for real: with its progress, its next level and its score table. */
export function PlayPage({ find }: { find(): Promise<Found> }): VNode {
  const { value, failure } = useAsync(async () => {
    const found = await find();
    return { found, first: await resumed(found) ?? fresh(found) };
  }, []);
  if (!value) return <Waiting failure={failure} exit={exitToList()} />;
  return <Playing {...value} />;
}

function Playing({ found, first }: { found: Found; first: Attempt }): VNode {
  const { level, href, id } = found;
  const [attempt, setAttempt] = useState(first);
  usePageTitle(wordingOf(level).title);
  const best = useMemo(() => bests.peek()[href], [attempt]);

  function setRelaxed(on: boolean): void {
    relaxed.value = on;
    setAttempt(fresh(found));
  }

  function afterResult({ run }: Session): VNode | undefined {
    if (!scoreStands(run)) return;
    if (attempt.relaxed) return <p class="muted">{t("app.relaxedOffTables")}</p>;
    return (
      <>
        {best?.score > 0 && (run.state.score > best.score
          ? <p class="byline new-best">{t("app.newBest", { score: best.score })}</p>
          : <p class="byline muted">{t("app.best", { score: best.score })}</p>)}
        {id && <ScoreForm id={id} run={run} />}
      </>
    );
  }

  return (
    <Player
      attempt={attempt}
      subtitle={subtitleOf(found)}
      coach={found.coach}
      next={found.next}
      exit={exitToList(found.list)}
      onAgain={() => setAttempt({ ...fresh(found), eager: true })}
      follow={(session) => keepProgress(session, href, attempt.relaxed ?? false)}
      afterResult={afterResult}
      beforeStart={
        <>
          {level.timeLimit > 0 && (
            <SwitchField label={t("app.relaxed")} value={relaxed.value} onChange={setRelaxed} />
          )}
          <div class="row">
            {best && best.stars > 0 && <Stars count={best.stars} />}
            {best && best.score > 0 && (
              <span class="muted">{t("app.best", { score: best.score })}</span>
            )}
            {id && (
              <Button
                kind="quiet"
                icon={Trophy}
                label={t("app.scores")}
                shortcut="T"
                href={hrefs.scores(id)}
              />
            )}
            {found.edit && (
              <Button
                kind="quiet"
                icon={Pencil}
                label={t("app.openInEditor")}
                shortcut="E"
                href={found.edit}
              />
            )}
          </div>
        </>
      }
    />
  );
}

function subtitleOf({ place, date }: Found): string | undefined {
  if (!place) return date && formatDay(date);
  const { pack, number, count: total } = place;
  return t("app.placeInPack", { pack: wordingOf(pack).title, number, total });
}

function fresh({ level, seed }: Found): Attempt {
  return { level, seed, relaxed: relaxed.peek() && level.timeLimit > 0 };
}

/** The game in progress at this address, unless its level has been changed since. */
async function resumed({ level, href }: Found): Promise<Attempt | undefined> {
  const kept = unfinished[level.game].peek();
  if (kept?.href !== href) return;
  const [{ playableContent }, { game }] = await Promise.all([
    import("../../level/content.ts"),
    loadGameParts(level.game),
  ]);
  const attempt = { level, relaxed: kept.relaxed, resume: kept.replay };
  const [now, then] = await Promise.all(
    [levelOf(attempt, game), kept.replay.level].map(playableContent),
  );
  if (now === then) return attempt;
  toast(message("app.levelChanged"));
  unfinished[level.game].value = null;
}
