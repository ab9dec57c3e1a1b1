import type { VNode } from "preact";
import type { Message } from "../../core/message.ts";
import { say } from "../words/language.ts";

/** Says what has gone wrong, if anything has. A screen reader reads it out at once. */
export function Fault({ reason }: { reason?: Message }): VNode | null {
  return reason ? <p class="fault" role="alert">{say(reason)}</p> : null;
}
