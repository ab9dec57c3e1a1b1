import { Check, Flag, Heart, Star } from "lucide-preact";
import type { VNode } from "preact";
import { STAGES_A_PLACE } from "../../core/generator.ts";
import { t } from "../../ui/words/language.ts";
import { legOf } from "./places.ts";
import type { Journey } from "./saved.ts";

/** The road through the place of stage `from` and the next, with the traveller on it. */
export function JourneyMap(props: { game: string; journey: Journey; from: number }): VNode {
  const { game, journey, from } = props;
  return (
    <div class="journey-map">
      {[legOf(game, from), legOf(game, from + STAGES_A_PLACE)].map((leg) => (
        <section key={leg.stages[0]} style={{ "--place": leg.colour }}>
          <leg.icon class="emblem" size={72} aria-hidden="true" />
          <h3>
            {leg.name}
            {leg.stages[0] > journey.stage && (
              <span class="gift" role="img" aria-label={t("journey.lifeThere")}>
                +<Heart size={12} />
              </span>
            )}
          </h3>
          <ol>
            {leg.stages.map((stage) => <Stop key={stage} stage={stage} journey={journey} />)}
          </ol>
        </section>
      ))}
    </div>
  );
}

function Stop({ stage, journey }: { stage: number; journey: Journey }): VNode {
  const won = stage < journey.stage ? journey.trail.at(stage - journey.stage) : undefined;
  const isBest = stage === journey.best.stage && stage > journey.stage;
  return (
    <li
      class={`${won ? "passed" : ""} ${stage % 2 ? "low" : "high"}`}
      aria-current={stage === journey.stage ? "step" : undefined}
    >
      <span class="stop" aria-hidden="true">{won ? <Check size={16} /> : stage}</span>
      <span class="unseen">{t("app.stage", { stage })}</span>
      {won && (
        <span class="marks" role="img" aria-label={t("app.stars", { count: won.stars })}>
          {Array.from({ length: won.stars }, (_, star) => <Star key={star} size={10} />)}
        </span>
      )}
      {isBest && <Flag size={12} role="img" aria-label={t("app.bestStage", { stage })} />}
    </li>
  );
}
