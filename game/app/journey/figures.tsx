/** What a traveller carries, as the dialogs and the strip over the board show it. */
import { Heart, Lightbulb, type LucideIcon, Shuffle, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Label } from "../../messages/catalogue.ts";
import { followState, type Session } from "../../ui/session.ts";
import type { JourneyHelp } from "../../ui/view.ts";
import { formatNumber } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import { legOf } from "./places.ts";
import { helpGained } from "./rules.ts";
import type { Carried, Journey } from "./saved.ts";

const FIGURES: [keyof Carried, Label, LucideIcon][] = [
  ["score", "journey.total", Trophy],
  ["lives", "journey.lives", Heart],
  ["hints", "journey.hints", Lightbulb],
  ["shuffles", "journey.shuffles", Shuffle],
];
const HELP = FIGURES.filter(([name]) => name === "hints" || name === "shuffles");

/** With `before`, each figure shows how it has changed. */
export function Baggage(props: { now: Carried; before?: Carried; withHelp: boolean }): VNode {
  const { now, before = now } = props;
  return (
    <dl class="baggage">
      {FIGURES.filter((it) => props.withHelp || !HELP.includes(it)).map(([name, label, Icon]) => {
        const change = now[name] - before[name];
        return (
          <div key={name} class={`of-${name}`}>
            <dt>{t(label)}</dt>
            <dd>
              <Icon size={16} aria-hidden="true" />
              {formatNumber(now[name])}
              {change !== 0 && (
                <small class={change > 0 ? "gained" : "fault"}>
                  {change > 0 ? "+" : "−"}
                  {formatNumber(Math.abs(change))}
                </small>
              )}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

interface StripProps {
  journey: Journey;
  session: Session;
  help?: JourneyHelp;
  /** Whether the stage's score is to be added. */
  scores: boolean;
}

/** Over the board: the place, the help earned so far in this stage, and the journey's total. */
export function Strip({ journey, session, help, scores }: StripProps): VNode {
  const state = followState(session);
  const { run } = session;
  const leg = legOf(state.level.game, journey.stage);
  const earned: Partial<Carried> = useMemo(
    () => help ? helpGained(help.left(state), help.earned(run)) : {},
    [run.moves.length],
  );
  const total = journey.score + (scores && state.outcome !== "lost" ? state.score : 0);
  return (
    <div class="journey-strip">
      <leg.icon size={15} aria-hidden="true" />
      <span class="clipped">{leg.name}</span>
      <span class="steps" aria-hidden="true">
        {leg.stages.map((stage) => (
          <i
            key={stage}
            class={stage <= journey.stage ? "reached" : ""}
          />
        ))}
      </span>
      {HELP.map(([name, label, Icon]) =>
        Boolean(earned[name]) && (
          <span
            key={`${name} ${earned[name]}`}
            class="earned"
            role="img"
            aria-label={`${t(label)} +${earned[name]}`}
          >
            <Icon size={14} />+{earned[name]}
          </span>
        )
      )}
      <span class="total">{t("journey.total")} {formatNumber(total)}</span>
    </div>
  );
}
