import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../core/level.ts";
import { recordProof, runFault } from "../../core/replay.ts";
import type { Proof } from "../../core/moves.ts";
import { say, t } from "../../ui/words/language.ts";
import type { Session } from "../../ui/session.ts";
import { Player } from "./player.tsx";
import type { Attempt } from "./use_session.ts";

interface Props {
  level: Level;
  /** Called when a game is won without help or a lost life. */
  onProof(proof: Proof): void;
  onExit(): void;
}

/** Plays a level for its author. Nothing is stored. */
export function Playtest({ level, onProof, onExit }: Props): VNode {
  const [attempt, setAttempt] = useState<Attempt>({ level, eager: true });
  return (
    <Player
      attempt={attempt}
      subtitle={t("app.playtest")}
      exit={{ label: t("app.backToEditor"), run: onExit }}
      onAgain={() => setAttempt({ ...attempt })}
      follow={({ phase, run }) =>
        phase.subscribe((now) => {
          if (now === "over" && !runFault(run)) onProof(recordProof(run));
        })}
      afterResult={proofNote}
    />
  );
}

function proofNote({ run }: Session): VNode | undefined {
  if (run.state.outcome !== "won") return;
  const fault = runFault(run);
  return <p>{fault ? t("app.winIsNoProof", { reason: say(fault) }) : t("app.winIsProof")}</p>;
}
