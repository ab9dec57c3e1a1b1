import type { VNode } from "preact";

/**
 * Where a dialog's focus starts, in place of its first field. There it would bring up a phone's
 * keyboard, which hides the rest.
 */
export function FocusStart(): VNode {
  return <span class="unseen" tabIndex={-1} autofocus />;
}
