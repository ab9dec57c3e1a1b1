import { Flag, Play, Repeat2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { closeChallenge, startRematch, startRound } from "../../../library/challenges/client.ts";
import type { Hosted } from "../../../library/challenges/memory.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Fault } from "../../../ui/controls/fault.tsx";
import { useRequest } from "../../../ui/page/use_request.ts";
import { t } from "../../../ui/words/language.ts";
import { Confirm, type Question } from "../confirm.tsx";
import type { Following } from "../following.tsx";
import { winAt } from "../places.ts";
import { useSecondsToGo } from "./countdown.tsx";

interface Props extends Following {
  hosting: Hosted;
  onRematch?(code: string): void;
}

/** The host's next step in a live race: to start a round, end the race, or call a rematch. */
export function RaceControls(props: Props): VNode {
  const { challenge: { levels }, feed, standings, hosting, onRematch } = props;
  const { round, closed, players } = standings;
  const { busy, failure, send } = useRequest();
  const [question, setQuestion] = useState<Question>();
  const counting = useSecondsToGo(props) > 0;
  const next = (round ?? -1) + 1;
  const racing = round === null || closed ? 0 : players.filter((it) => !winAt(it, round)).length;

  /** Asks first if it would cut anybody's game short. */
  function button(label: string, icon: typeof Play, request: () => Promise<unknown>): VNode {
    const run = (): Promise<void> => request().then(feed.refresh);
    const text = t("challenge.stillRacing", { count: racing });
    return (
      <Button
        class="large"
        kind={racing > 0 ? undefined : "primary"}
        icon={icon}
        label={label}
        disabled={busy || counting || (players.length === 0 && !closed)}
        onClick={() => racing > 0 ? setQuestion({ label, text, run }) : send(run)}
      />
    );
  }

  function nextStep(): VNode {
    if (next < levels.length && !closed) {
      const label = next === 0
        ? t("challenge.startRace")
        : t("challenge.startRound", { number: next + 1, total: levels.length });
      return button(label, Play, () => startRound(hosting, next));
    }
    if (racing > 0) return button(t("challenge.endRace"), Flag, () => closeChallenge(hosting));
    return button(t("challenge.rematch"), Repeat2, () => startRematch(hosting).then(onRematch));
  }

  return (
    <div class="race-controls">
      {nextStep()}
      <Fault reason={failure} />
      {question && <Confirm {...question} onClose={() => setQuestion(undefined)} />}
    </div>
  );
}
