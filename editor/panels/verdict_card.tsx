import { useSignal, useSignalEffect } from "@preact/signals";
import {
  BadgeCheck,
  CircleHelp,
  CircleX,
  Hourglass,
  Infinity as Endless,
  type LucideIcon,
  Play,
  RotateCw,
  Square,
  TriangleAlert,
} from "lucide-preact";
import type { RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Label } from "../../game/messages/catalogue.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { say, t } from "../../game/ui/words/language.ts";
import type { LevelDocument } from "../document/document.ts";
import type { Assessor, Phase, Report } from "../document/assessor.ts";
import { watch } from "../playing.tsx";
import { StudyNotes } from "./study_notes.tsx";

/** How long each phase must last to be shown, so that the card does not flicker during a drag. */
const SHOWN_AFTER_MS: Partial<Record<Phase, number>> = {
  assessing: 900,
  studying: 300,
  errors: 350,
};

const LOOKS = {
  winnable: { icon: BadgeCheck, title: "editor.winnable" },
  unwinnable: { icon: CircleX, title: "editor.unwinnable" },
  unknown: { icon: CircleHelp, title: "editor.unknown", advice: "editor.proveByPlaying" },
  endless: { icon: Endless, title: "editor.endless", advice: "editor.endlessAdvice" },
  assessing: { icon: Hourglass, title: "editor.solving" },
  errors: { icon: TriangleAlert, title: "editor.notPlayable", advice: "editor.fixErrors" },
  stopped: { icon: CircleHelp, title: "editor.stopped", advice: "editor.proveByPlaying" },
  failed: { icon: TriangleAlert, title: "editor.solverFailed" },
} satisfies Record<string, Look>;

interface Look {
  icon: LucideIcon;
  title: Label;
  advice?: Label;
}

export function verdictLook({ phase, assessment }: Report): Look & { kind: string } {
  const kind = assessment ? assessment.verdict ?? "endless" : phase as keyof typeof LOOKS;
  return { kind, ...LOOKS[kind] };
}

export function VerdictCard({ doc }: { doc: LevelDocument }): VNode {
  const { assessor } = doc;
  const shown = useSteadyReport(assessor);
  const outdated = shown.assessment !== doc.assessment.value ||
    (!shown.assessment && shown.phase !== assessor.report.value.phase);
  const { phase, assessment, study, failure } = shown;
  const { kind, icon: Icon, title, advice } = verdictLook(shown);
  const reason = failure ?? assessment?.reason;
  const proof = assessment?.proof;
  const card = useTallestHeight();
  return (
    <section
      ref={card}
      class={`verdict ${kind}`}
      aria-label={t("editor.verdict")}
      aria-busy={outdated}
    >
      <h2 aria-live="polite">
        <Icon size={18} aria-hidden="true" />
        {study?.headline ? say(study.headline) : t(title)}
      </h2>
      {reason && <p>{say(reason)}</p>}
      {advice && <p>{t(advice)}</p>}
      {proof && (
        <Button
          icon={Play}
          label={t("editor.watchSolution")}
          onClick={() => {
            const current = doc.assessment.peek()?.proof;
            if (current) watch({ ...current, level: doc.level.peek() });
          }}
        />
      )}
      {study && <StudyNotes study={study} doc={doc} />}
      {(phase === "assessing" || phase === "studying") && (
        <Progress assessor={assessor} slim={!!study} />
      )}
      {(phase === "stopped" || phase === "failed") && (
        <Button icon={RotateCw} label={t("editor.runAgain")} onClick={assessor.run} />
      )}
    </section>
  );
}

/** A `slim` one takes no room, since it comes and goes under a card that is already full. */
function Progress({ assessor, slim }: { assessor: Assessor; slim: boolean }): VNode {
  return (
    <div class={slim ? "searching-on" : "searching"}>
      <progress value={assessor.progress.value} aria-label={t("editor.solverProgress")} />
      <Button
        icon={Square}
        compact={slim ? "icon" : undefined}
        label={t("editor.stop")}
        onClick={assessor.stop}
      />
    </div>
  );
}

/** The card grows but does not shrink, or the fields under it would jump with every verdict. */
function useTallestHeight(): RefObject<HTMLElement | null> {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() =>
    card.current?.style.setProperty("--tallest", `${card.current.offsetHeight}px`)
  );
  return card;
}

function useSteadyReport({ report }: Assessor): Report {
  const shown = useSignal(report.peek());
  useSignalEffect(() => {
    const next = report.value;
    const timer = setTimeout(() => shown.value = next, SHOWN_AFTER_MS[next.phase]);
    return () => clearTimeout(timer);
  });
  return shown.value;
}
