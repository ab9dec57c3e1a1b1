import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Level } from "../../core/level.ts";
import type { Proof } from "../../core/moves.ts";
import { recordProof, runFault } from "../../core/replay.ts";
import { playsTheSame } from "../../level/content.ts";
import { loadFormat } from "../../level/games.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import type { Session } from "../../ui/session.ts";
import { say, t } from "../../ui/words/language.ts";
import { createGameStore, storedGameOf, whenPlayed } from "../progress/stored_game.ts";
import type { Attempt } from "./attempt.ts";
import { useDetoursInHistory } from "./detours.ts";
import { Player } from "./player.tsx";
import { type Exit, Waiting } from "./waiting.tsx";

interface Props {
  level: Level;
  /** Called when a game is won without help or a lost life. */
  onProof(proof: Proof): void;
  onExit(): void;
}

const tabPlaytest = createGameStore("playtest", () => sessionStorage, 1);
const KEY = "game";

/**
 * Plays a level for its author, and earns no stars. The tab keeps the game until the playtest is
 * left, so one that is shown again on the same level after a reload goes on where it was.
 */
export function Playtest({ level, onProof, onExit }: Props): VNode {
  const first = useAsync(() => firstAttempt(level), []);
  const [attempt = first.value, setAttempt] = useState<Attempt>();
  const detours = useDetoursInHistory();

  function follow(session: Session): () => void {
    const { run, state, phase } = session;
    const stopStoring = whenPlayed(session, () => tabPlaytest.put({ [KEY]: storedGameOf(run) }));
    const stopProving = phase.subscribe(() => {
      if (state.outcome === "won" && !runFault(run)) onProof(recordProof(run));
    });
    return () => {
      stopStoring();
      stopProving();
      tabPlaytest.remove(KEY);
    };
  }

  const exit: Exit = { label: "app.backToEditor", run: onExit };
  if (!attempt) return <Waiting failure={first.failure} exit={exit} />;
  return (
    <Player
      attempt={attempt}
      subtitle={t("app.playtest")}
      exit={exit}
      detours={detours}
      onAgain={() => setAttempt({ level, eager: true })}
      follow={follow}
      afterResult={proofNote}
    />
  );
}

async function firstAttempt(level: Level): Promise<Attempt> {
  const resume = tabPlaytest.get(KEY)?.replay;
  const isSame = resume && playsTheSame(resume.level, level, await loadFormat(level.game));
  return isSame ? { level, resume } : { level, eager: true };
}

function proofNote({ run }: Session): VNode | undefined {
  if (run.state.outcome !== "won") return;
  const fault = runFault(run);
  return <p>{fault ? t("result.winIsNoProof", { reason: say(fault) }) : t("result.winIsProof")}</p>;
}
