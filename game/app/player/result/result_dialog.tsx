import { Repeat2, TimerOff } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { formatExactTime } from "../../../core/clock.ts";
import { winBonus } from "../../../core/state.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { formatNumber } from "../../../ui/words/format.ts";
import { language, say, t } from "../../../ui/words/language.ts";
import { scoreStands } from "../../progress/results.ts";
import { Stars } from "../stars.tsx";
import { Confetti, FinalScore, useCelebration } from "./celebration.tsx";
import { Choices } from "./choices.tsx";
import { MissedList } from "./missed_list.tsx";
import {
  bestToBeat,
  figuresOf,
  isRecord,
  leadsWithTime,
  type ResultProps,
} from "./result_props.ts";
import { Scenery } from "./scenery.tsx";
import { ScoreForm } from "./score_form.tsx";

export function ResultDialog(props: ResultProps & { onShare(): void }): VNode {
  const { session, begun, game, resultView, table } = props;
  const { run, state } = session;
  const won = state.outcome === "won";
  const stars = won ? game.stars(state) : 0;
  const stands = scoreStands(run);
  const record = isRecord(props);
  const celebrating = useCelebration(begun, { stars, record });
  const figures = useMemo(() => figuresOf(props), [language.value]);
  const review = useMemo(() => resultView.review?.(state), []);
  const looks = [
    celebrating && "celebrating",
    won && "won",
    !stands && "lost",
    review && "reviewing",
  ];
  return (
    <Dialog
      class={["game-dialog result", ...looks].filter(Boolean).join(" ")}
      title={t(won ? "app.levelComplete" : "app.gameOver")}
    >
      <Scenery {...props}>
        {/* Hollow ones, for the stars to land in. */}
        {won && celebrating && (
          <div aria-hidden="true">
            <Stars count={0} />
          </div>
        )}
        {won && <Stars count={stars} />}
      </Scenery>
      <div class="outcome">
        {state.cause && <p>{say(state.cause)}</p>}
        {props.comparison?.(session) ?? (
          <>
            <FinalScore
              {...leadsWithTime(props)
                ? { label: t("app.time"), value: state.time, format: formatExactTime }
                : { label: t("app.score"), value: state.score, format: formatNumber }}
              counting={celebrating && stands}
            />
            <ScoreNotes {...props} />
            <dl class="result-figures">
              {figures.map(({ label, value }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
          </>
        )}
      </div>
      <div class="onward">
        {resultView.notes?.(state).map((note) => <p key={note.key} class="muted">{say(note)}</p>)}
        {review && (
          <div class="review">
            <MissedList missed={review.missed} />
            <Button
              icon={Repeat2}
              label={t("result.practise")}
              shortcut="P"
              onClick={() => props.detours.take("practice")}
            />
          </div>
        )}
        {!review && <Advice {...props} stars={stars} />}
        {props.onRelax && !stands && ranOutOfTime(props) && (
          <Button
            icon={TimerOff}
            label={t("result.withoutClock")}
            shortcut="C"
            onClick={props.onRelax}
          />
        )}
        {props.afterResult?.(session)}
        {stands && begun.relaxed && !props.onBack && !props.onward && (
          <p class="muted">{t("result.relaxedOffTables")}</p>
        )}
        {stands && !begun.relaxed && table &&
          (run.moves.some((move) => game.keepsOffTables?.(move))
            ? <p class="muted">{t("result.hintedOffTables")}</p>
            : <ScoreForm id={table} run={run} />)}
        <Choices {...props} />
      </div>
      {celebrating && record && <Confetti />}
    </Dialog>
  );
}

/** What the win added to the score, and how the score compares with the player's best. */
function ScoreNotes(props: ResultProps): VNode {
  const { state } = props.session;
  const bonus = winBonus(state);
  const score = bestToBeat(props);
  const record = isRecord(props);
  return (
    <div class="score-notes muted">
      {state.outcome === "won" && !leadsWithTime(props) && (
        <>
          {bonus.time > 0 && <p>{t("result.timeBonus", { points: bonus.time })}</p>}
          <p>{t("result.livesBonus", { points: bonus.lives })}</p>
        </>
      )}
      {score && !record && <p>{t("app.best", { score })}</p>}
      {score && record && (
        <p class="new-best">
          <strong>{t("result.newBest", { score })}</strong>
        </p>
      )}
    </div>
  );
}

/** None for a game that could not have gone better, or that the player chose to end. */
function Advice({ session, resultView, stars }: ResultProps & { stars: number }): VNode | null {
  const { run, state } = session;
  const needless = stars === 3 || run.game.isEndless?.(state.level) ||
    state.cause?.key === "app.gaveUp";
  if (needless) return null;
  return (
    <p>
      {stars === 0 && <strong>{t("result.goodTry")}</strong>} {say(resultView.advice(state))}
    </p>
  );
}

/** Short of a choice or a limit, only a clock ends a game that has lives left. */
function ranOutOfTime({ session: { state } }: ResultProps): boolean {
  return state.lives > 0 && !["app.gaveUp", "app.replayFull"].includes(state.cause?.key ?? "");
}
