import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { go } from "../../ui/page/route.ts";
import { t } from "../../ui/words/language.ts";
import { hrefs } from "../routes.ts";

/** Where a challenge's code is typed. */
export function CodeForm({ typed = "" }: { typed?: string }): VNode {
  const [code, setCode] = useState(typed);
  return (
    <form
      class="row code-form"
      onSubmit={(event) => {
        event.preventDefault();
        go(hrefs.join(code.trim()));
      }}
    >
      <input
        required
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        aria-label={t("app.challengeCode")}
        placeholder={t("app.challengeCode")}
        value={code}
        onInput={({ currentTarget }) => setCode(currentTarget.value)}
      />
      <Button submit label={t("app.join")} />
    </form>
  );
}
