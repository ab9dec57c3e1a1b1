import { TriangleAlert } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";

/** A fault that stays in view, with the buttons that deal with it. */
export function Alert({ text, children }: { text: string; children?: ComponentChildren }): VNode {
  return (
    <div class="alert" role="alert">
      <TriangleAlert size={18} aria-hidden="true" />
      <p>{text}</p>
      {children}
    </div>
  );
}
