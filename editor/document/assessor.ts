/** Keeps a verdict and a proof in step with a level that is being edited. */
import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Assessment, VERDICT_SEED } from "../../game/core/assess.ts";
import { hasErrors, type Level, type LevelFormat, type Problem } from "../../game/core/level.ts";
import type { Message } from "../../game/core/message.ts";
import type { Proof } from "../../game/core/moves.ts";
import type { Watch } from "../../game/core/search.ts";
import type { Solver, Study } from "../../game/core/solver.ts";
import { playsTheSame } from "../../game/level/content.ts";
import type { Asker } from "../../game/ui/solving/ask.ts";
import { reasonOf } from "../../game/ui/words/language.ts";
import { pause } from "../pause.ts";

export interface Solving {
  ask(game: string, watch: Watch): Asker<Solver>;
  /** How long the level must stay unchanged before a search starts. */
  pauseMs: number;
}

export type Phase = "assessing" | "studying" | "done" | "errors" | "stopped" | "failed";

/** What is known of the level as it is now. */
export interface Report {
  phase: Phase;
  assessment?: Assessment;
  study?: Study;
  failure?: Message;
}

export interface Assessor {
  report: ReadonlySignal<Report>;
  /** Of the search under way, from 0 to 1. */
  progress: ReadonlySignal<number>;
  /** The problems that can be found without a search. */
  problems: ReadonlySignal<Problem[]>;
  /** The proof to try first on the level as it is now. It may no longer hold. */
  candidate(): Proof | undefined;
  /** Whether the report also holds for another version of the level. */
  covers(version: Level): boolean;
  /** Names the proof to try first on a version of the level that is yet to come. */
  expect(version: Level, proof: Proof): void;
  /** Takes a playtest's win as the proof, unless one as short is in hand. Says whether it did. */
  offer(proof: Proof): boolean;
  run(): void;
  stop(): void;
  dispose(): void;
}

/** `level` holds no `solution`: proofs are kept here, apart from the history of edits. */
export function createAssessor(
  level: ReadonlySignal<Level>,
  format: LevelFormat,
  { ask, pauseMs }: Solving,
  firstProof?: Proof,
): Assessor {
  const report = signal<Report>({ phase: "assessing" });
  const progress = signal(0);
  const problems = computed(() => format.problems(level.value));
  /** By version of the level, so that undoing an edit brings back the proof that it broke. */
  const proofs = new WeakMap<Level, Proof>();
  let lastProof = firstProof;
  let assessed: Level | undefined;
  /** The last version that the solver has searched afresh. */
  let searched: Level | undefined;
  let work = new AbortController();

  const candidate = (): Proof | undefined => proofs.get(level.peek()) ?? lastProof;

  function remember(proof?: Proof): void {
    if (proof) proofs.set(level.peek(), lastProof = proof);
  }

  async function search(signal: AbortSignal): Promise<void> {
    await pause(pauseMs, signal);
    const subject = level.peek();
    const solver = ask(subject.game, { signal, onProgress: (part) => progress.value = part });
    const solution = candidate();
    const assessment = await solver.assess({ ...subject, solution });
    const isKept = solution && !assessment.problems.some(({ path }) => path === "solution");
    if (!isKept) searched = subject;

    async function show(assessment: Assessment): Promise<Report> {
      remember(assessment.proof);
      enter({ phase: "studying", assessment });
      return { phase: "done", assessment, study: await solver.study(subject, assessment.proof) };
    }

    const known = await show(assessment);
    const length = assessment.proof?.moves.length ?? 0;
    if (length < 2 || (searched && playsTheSame(searched, subject, format))) return enter(known);
    // The old proof still wins, but the edit may allow a shorter one, so search again.
    enter({ ...known, phase: "studying" });
    const fresh = await solver.solve(subject, VERDICT_SEED);
    searched = subject;
    const isShorter = fresh.verdict === "winnable" && fresh.proof.moves.length < length;
    enter(isShorter ? await show({ ...assessment, proof: fresh.proof }) : known);
  }

  function enter(next: Report): void {
    batch(() => {
      report.value = next;
      progress.value = 0;
    });
  }

  function run(): void {
    work.abort();
    if (hasErrors(problems.peek())) return enter({ phase: "errors" });
    const { signal } = work = new AbortController();
    enter({ phase: "assessing" });
    search(signal).catch((error) => {
      if (!signal.aborted) {
        enter({ ...report.peek(), phase: "failed", failure: reasonOf(error) });
      }
    });
  }

  const unsubscribe = level.subscribe((next) => {
    if (assessed && playsTheSame(assessed, next, format)) remember(report.peek().assessment?.proof);
    else run();
    assessed = next;
  });

  return {
    report,
    progress,
    problems,
    candidate,
    covers: (version) => playsTheSame(version, level.peek(), format),
    expect: (version, proof) => proofs.set(version, proof),
    offer(proof) {
      const known = report.peek().assessment?.proof;
      if (known && known.moves.length <= proof.moves.length) return false;
      remember(proof);
      run();
      return true;
    },
    run,
    stop() {
      work.abort();
      enter({ ...report.peek(), phase: "stopped" });
    },
    dispose() {
      unsubscribe();
      work.abort();
    },
  };
}
