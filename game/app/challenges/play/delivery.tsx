import type { VNode } from "preact";
import { type Message, message } from "../../../core/message.ts";
import { Fault } from "../../../ui/controls/fault.tsx";
import { t } from "../../../ui/words/language.ts";
import { hasUnsent, isDelayed, lastAnswer } from "./outbox.ts";
import type { Seated } from "./seated.ts";

/** Why the last attempt does not count, if it was at this challenge and does not. */
export function refusalAt(code: string, level?: number): Message | undefined {
  const answer = lastAnswer.value;
  return answer?.code === code && answer.level === (level ?? answer.level)
    ? answer.refusal
    : undefined;
}

/** Says so while a result has not reached the server, or if it was turned down. */
export function Delivery({ code, seat, feed, level }: Seated & { level?: number }): VNode | null {
  const reason = refusalAt(code, level);
  if (reason) return <Fault reason={message("challenge.notCounted", { reason })} />;
  if (!hasUnsent(seat)) return null;
  const later = isDelayed.value || feed.connection.value === "offline";
  return <p class="muted" role="status">{t(later ? "challenge.sentLater" : "challenge.sending")}
  </p>;
}
