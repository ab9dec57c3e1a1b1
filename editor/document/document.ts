/** A level that is open in the editor, with its history, its verdict and its draft. */
import { batch, computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Level, Problem } from "../../game/core/level.ts";
import { type Message, message } from "../../game/core/message.ts";
import type { Proof } from "../../game/core/moves.ts";
import type { Schemas } from "../../game/level/schema/schema.ts";
import type { Saved } from "../../game/library/library.ts";
import { routeHref } from "../../game/ui/page/route.ts";
import type { LoadedEditor } from "../editors.ts";
import type { EditorHost } from "../game_editor.ts";
import type { Services } from "../services.ts";
import type { Draft, DraftContent, Original, SentSave } from "../storage/draft.ts";
import type { Renaming } from "../storage/tabs.ts";
import { type Assessor, createAssessor } from "./assessor.ts";
import { createDraftWriter } from "./draft_writer.ts";
import { keepDraft, keepInPack } from "./drafting.ts";
import { checkEdit } from "./edit_check.ts";
import { createHistory, type History } from "./history.ts";
import { sameLevel, withProof } from "./levels.ts";

/** What a document is opened from. */
export interface Source extends Partial<DraftContent> {
  level: Level;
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

export interface SaveFailure {
  /** `stale`: the stored level is newer. `barred`: it is gone, or not ours to change. */
  kind: "stale" | "barred" | "other";
  reason: Message;
}

export interface LevelDocument extends EditorHost {
  editor: LoadedEditor;
  services: Services;
  history: History<Level>;
  assessor: Assessor;
  /** The stored level that Save replaces. */
  saved: Signal<Saved | undefined>;
  base: Signal<Base | undefined>;
  /** What the reader said of the file that it came from. */
  warnings: Signal<Problem[]>;
  original: Signal<Original | undefined>;
  /** The entry of the gathered pack that takes its edits. */
  packKey?: string;
  /** The last of its saves that are under way. They go one at a time. */
  saving: Signal<Promise<void> | undefined>;
  unanswered: Signal<SentSave | undefined>;
  saveFailure: Signal<SaveFailure | undefined>;
  /** The assessor's problems and the warnings together, errors first. */
  problems: ReadonlySignal<Problem[]>;
  /** Whether the level differs from its base. */
  changed: ReadonlySignal<boolean>;
  /** The route that gives the document as it is now. */
  href: ReadonlySignal<string>;
  /**
   * Puts another version of the level, and its proof, in place as one step of the history.
   * Unsaved work becomes a draft of its own. Says whether there was any.
   */
  replace(level: Level): boolean;
  /** Takes a playtest's win. The level and its history stay as they are. */
  prove(proof: Proof): void;
  /** Follows a renaming of the stored level, if that is the one that it is a change to. */
  rename(renaming: Renaming): void;
  dispose(): void;
}

export function createDocument(
  source: Source,
  { editor, schemas }: { editor: LoadedEditor; schemas: Schemas },
  services: Services,
): LevelDocument {
  const { level: { solution }, href, packKey } = source;
  const first = withProof(source.level, undefined);
  const history = createHistory(first);
  const level = history.present;
  const assessor = createAssessor(level, schemas.format, services.solving, solution);
  const assessment = computed(() => assessor.report.value.assessment);
  const marked = signal<Problem>();
  const saved = signal(source.saved);
  const warnings = signal(source.warnings ?? []);
  const original = signal(source.original);
  const unanswered = signal(source.unanswered);
  const base = signal<Base | undefined>(href ? { level: first, proof: solution, href } : undefined);
  const changed = computed(() => base.value?.level !== level.value);
  /** The versions that `replace` put in place. They are stored elsewhere. */
  const restored = new WeakSet<Level>();

  /** A playtest's proof cannot be found again, so it needs a draft until the next save. */
  const won = signal<{ level: Level; proof: Proof; since?: Base }>();
  const withLastProof = computed(() =>
    withProof(
      level.value,
      won.value?.level === level.value ? won.value.proof : assessor.candidate(),
    )
  );
  const needsDraft = computed(() =>
    changed.value || won.value?.since === base.value || !!unanswered.value
  );
  const content = computed((): DraftContent | undefined =>
    needsDraft.value
      ? {
        level: withLastProof.value,
        saved: saved.value,
        warnings: warnings.value,
        unanswered: unanswered.value,
        original: original.value,
        packKey,
      }
      : undefined
  );
  const draft = keepDraft(content, source.draft, services);

  const problems = computed(() => {
    // Warn of a proof that was broken on opening. One that an edit broke is dropped silently.
    const isAsItCame = !source.draft && level.value === first;
    const found = (assessment.value?.problems ?? [])
      .filter(({ path }) => path !== "solution" || (isAsItCame && solution));
    return [...assessor.problems.value, ...found, ...warnings.value]
      .sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
  });

  function edit(changes: Partial<Level>, gesture?: object): void {
    const next = withProof({ ...level.peek(), ...changes }, undefined);
    if (sameLevel(level.peek(), next)) return;
    const checked = checkEdit(level.peek(), next, schemas);
    if ("level" in checked) history.record(checked.level, gesture);
    else services.toast(message("editor.editRefused", checked), { kind: "error" });
  }

  function rename({ from, to, title }: Renaming): void {
    if (saved.peek()?.id !== from.id || saved.peek()?.version !== from.version) return;
    const unchanged = changed.peek() ? undefined : base.peek();
    batch(() => {
      edit({ title });
      saved.value = to;
      base.value = unchanged && { ...unchanged, level: level.peek() };
    });
  }

  const stops = [
    draft.stop,
    assessor.dispose,
    services.drafts.tab.listen((news) => news.kind === "renamed" && rename(news)),
    // A problem's cells and items are those of the level that it was found in.
    level.subscribe(() => marked.value = undefined),
    ...packKey ? [keepInPack(withLastProof, packKey, services, !!source.draft)] : [],
  ];

  return {
    editor,
    services,
    history,
    assessor,
    level,
    marked,
    takeBack: signal(),
    saved,
    base,
    warnings,
    original,
    packKey,
    saving: signal(),
    unanswered,
    saveFailure: signal(source.unanswered && { kind: "other", reason: message("editor.noAnswer") }),
    changed,
    href: computed(() =>
      base.value && !needsDraft.value ? base.value.href : routeHref("draft", draft.key.value)
    ),
    problems,
    assessment,
    study: computed(() => assessor.report.value.study),
    edit,
    rename,
    replace(version) {
      const hasWork = changed.peek() && !restored.has(level.peek());
      if (hasWork) createDraftWriter(services.drafts).write(content.peek());
      const next = withProof(version, undefined);
      restored.add(next);
      if (version.solution) assessor.expect(next, version.solution);
      history.record(next);
      return hasWork;
    },
    prove(proof) {
      if (assessor.offer(proof)) won.value = { level: level.peek(), proof, since: base.peek() };
    },
    dispose: () => stops.forEach((stop) => stop()),
  };
}
