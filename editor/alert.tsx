import { CircleX, Info, TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Problem } from "../game/core/level.ts";
import { t } from "../game/ui/words/language.ts";

interface AlertProps {
  text: string;
  /** Nothing has gone wrong yet. */
  advice?: boolean;
  children?: ComponentChildren;
}

/** A fault that stays in view, with the buttons that deal with it. */
export function Alert({ text, advice, children }: AlertProps): VNode {
  const Icon = advice ? Info : TriangleAlert;
  return (
    <div class={advice ? "alert advice" : "alert"} role={advice ? "status" : "alert"}>
      <Icon size={18} aria-hidden="true" />
      <p>{text}</p>
      {children}
    </div>
  );
}

export function SeverityIcon({ problem, size }: { problem: Problem; size: number }): VNode {
  const Icon = problem.severity === "error" ? CircleX : TriangleAlert;
  return <Icon size={size} role="img" aria-label={t(`editor.${problem.severity}`)} />;
}
