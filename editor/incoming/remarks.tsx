import type { VNode } from "preact";
import type { Message } from "../../game/core/message.ts";
import { say } from "../../game/ui/words/language.ts";

/** What the reader has to say of a file, under a heading. Nothing if it has nothing to say. */
export function Remarks({ title, remarks }: { title: string; remarks: Message[] }): VNode | null {
  if (remarks.length === 0) return null;
  return (
    <section class="note">
      <h3>{title}</h3>
      <ul class="remarks">{remarks.map((remark, index) => <li key={index}>{say(remark)}</li>)}</ul>
    </section>
  );
}
