import { Link } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../../core/message.ts";
import { checkName } from "../../library/score_check.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Fault } from "../../ui/controls/fault.tsx";
import { reasonOf, t } from "../../ui/words/language.ts";
import { NameField } from "../player/result/name_field.tsx";
import { playerName } from "../progress/preferences.ts";

/** Asks under which name a game is to be sent. */
export function SenderForm({ onName }: { onName(name: string): void }): VNode {
  const [failure, setFailure] = useState<Message>();
  function submit(event: Event): void {
    event.preventDefault();
    try {
      onName(checkName(playerName.value));
    } catch (error) {
      setFailure(reasonOf(error));
    }
  }
  return (
    <form class="sender-form" onSubmit={submit}>
      <NameField required />
      <Button submit kind="primary" icon={Link} label={t("share.makeLink")} />
      <Fault reason={failure} />
    </form>
  );
}
