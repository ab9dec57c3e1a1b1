/** A level that is open in the editor, with its history, its verdict and its draft. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Level, LevelFormat, Problem } from "../../game/core/level.ts";
import { message } from "../../game/core/message.ts";
import type { Proof } from "../../game/core/moves.ts";
import type { Saved } from "../../game/library/library.ts";
import { toast } from "../../game/ui/controls/notices.tsx";
import { routeHref } from "../../game/ui/page/route.ts";
import type { LoadedEditor } from "../editors.ts";
import type { EditorHost } from "../game_editor.ts";
import { listenForDiscards } from "./discards.ts";
import { createDraftWriter } from "./draft_writer.ts";
import type { Draft } from "./drafts.ts";
import { createHistory, type History } from "./history.ts";
import { createJudge, type Judge } from "./judge.ts";
import { sameLevel, withProof } from "./levels.ts";

/** What a document is opened from. */
export interface Source {
  level: Level;
  saved?: Saved;
  warnings?: Problem[];
  /** The route that gives this very level again. Without one, it is kept as a draft at once. */
  href?: string;
  draft?: Draft;
}

/** The version of a document that needs no draft, since `href` gives it again. */
export interface Base {
  level: Level;
  proof?: Proof;
  href: string;
}

export interface LevelDocument extends EditorHost {
  editor: LoadedEditor;
  history: History<Level>;
  judge: Judge;
  marked: Signal<Problem | undefined>;
  /** The stored level that Save replaces. */
  saved: Signal<Saved | undefined>;
  base: Signal<Base | undefined>;
  /** What the reader said of the file that it came from. */
  warnings: Signal<Problem[]>;
  /** All of them, errors first. */
  problems: ReadonlySignal<Problem[]>;
  /** Whether the level differs from its base. */
  changed: ReadonlySignal<boolean>;
  /** The route that gives the document as it is now. */
  href: ReadonlySignal<string>;
  /** Puts another version of the level, and its proof, in place as one step of the history. */
  replace(level: Level): void;
  /** Takes a playtest's win. The level and its history stay as they are. */
  prove(proof: Proof): void;
  dispose(): void;
}

export function createDocument(
  source: Source,
  editor: LoadedEditor,
  format: LevelFormat,
): LevelDocument {
  const { solution } = source.level;
  const first = withProof(source.level, undefined);
  const history = createHistory(first);
  const level = history.present;
  const judge = createJudge(level, format, solution);
  const marked = signal<Problem>();
  const saved = signal(source.saved);
  const warnings = signal(source.warnings ?? []);
  const base = signal<Base | undefined>(
    source.href ? { level: first, proof: solution, href: source.href } : undefined,
  );
  const changed = computed(() => base.value?.level !== level.value);
  /** A playtest's proof cannot be found again, so it needs a draft until the next save. */
  const won = signal<{ level: Level; proof: Proof; since?: Base }>();
  const needsDraft = computed(() => changed.value || won.value?.since === base.value);

  const writer = createDraftWriter(source.draft);
  const content = computed(() => {
    if (!needsDraft.value) return undefined;
    const proof = won.value?.level === level.value ? won.value.proof : judge.candidate();
    return { level: withProof(level.value, proof), saved: saved.value, warnings: warnings.value };
  });
  let written = source.draft && content.peek();
  const stopDrafting = content.subscribe((next) => {
    if (next !== written) writer.write(written = next);
  });
  const stopGuarding = listenForDiscards((key) => {
    if (!written || key !== writer.key.peek()) return;
    writer.write(written);
    toast(message("editor.keptAgain"));
  });

  const assessment = computed(() => judge.judgement.value.assessment);
  const problems = computed(() => {
    // A proof that came broken is worth a warning. One that an edit broke is just dropped.
    const isAsItCame = !source.draft && level.value === first;
    const found = (assessment.value?.problems ?? [])
      .filter(({ path }) => path !== "solution" || (isAsItCame && solution));
    return [...judge.problems.value, ...found, ...warnings.value]
      .sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  });
  // A problem's cells and items are those of the level that it was found in.
  const stopUnmarking = level.subscribe(() => marked.value = undefined);

  return {
    editor,
    history,
    judge,
    level,
    marked,
    saved,
    base,
    warnings,
    changed,
    href: computed(() =>
      base.value && !needsDraft.value ? base.value.href : routeHref("draft", writer.key.value)
    ),
    problems,
    assessment,
    study: computed(() => judge.judgement.value.study),
    edit(changes, gesture) {
      const next = withProof({ ...level.peek(), ...changes }, undefined);
      if (!sameLevel(level.peek(), next)) history.record(next, gesture);
    },
    replace(version) {
      const next = withProof(version, undefined);
      if (version.solution) judge.expect(next, version.solution);
      history.record(next);
    },
    prove(proof) {
      if (judge.offer(proof)) won.value = { level: level.peek(), proof, since: base.peek() };
    },
    dispose() {
      stopDrafting();
      stopGuarding();
      stopUnmarking();
      judge.dispose();
    },
  };
}
