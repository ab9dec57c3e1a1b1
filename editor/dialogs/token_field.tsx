import type { VNode } from "preact";
import { useEffect, useId, useRef, useState } from "preact/hooks";
import { message } from "../../game/core/message.ts";
import { adminToken } from "../../game/library/credentials.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { toast } from "../../game/ui/controls/notices.tsx";
import { say, t } from "../../game/ui/words/language.ts";
import { checkStoredToken, enterToken, isTokenStale, type TokenAnswer } from "../keys.ts";

/** Takes the admin token, and keeps it only if the server does. */
export function TokenField(): VNode {
  const id = useId();
  const [typed, setTyped] = useState(adminToken.peek());
  const [answer, setAnswer] = useState<TokenAnswer>();
  /** What is typed and not yet sent. Closing the dialog sends it too. */
  const unsent = useRef<string | undefined>(undefined);

  function send(show: (answer: TokenAnswer) => void): void {
    if (unsent.current !== undefined) void enterToken(unsent.current).then(show);
    unsent.current = undefined;
  }

  useEffect(() => {
    void checkStoredToken();
    return () => send(({ text, kind }) => toast(text, { kind }));
  }, []);

  const stale: TokenAnswer = { text: message("editor.tokenStale"), kind: "error" };
  const shown = answer ?? (isTokenStale.value && typed === adminToken.value ? stale : undefined);
  return (
    <form
      class="field stacked"
      onSubmit={(event) => {
        event.preventDefault();
        unsent.current = typed;
        send(setAnswer);
      }}
    >
      <label for={id}>{t("editor.adminToken")}</label>
      <div class="field-with-button">
        <input
          id={id}
          type="password"
          autocomplete="off"
          aria-invalid={shown?.kind === "error"}
          value={typed}
          onInput={({ currentTarget }) => {
            setTyped(unsent.current = currentTarget.value);
            setAnswer(undefined);
          }}
        />
        <Button submit label={t("editor.useToken")} />
      </div>
      <p class={shown?.kind ? "fault" : "muted"} role="status">
        {say(shown?.text ?? "editor.adminAdvice")}
      </p>
    </form>
  );
}
