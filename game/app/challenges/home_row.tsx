import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { hosted, seats } from "../../library/challenges/memory.ts";
import { t } from "../../ui/words/language.ts";
import { hrefs } from "../routes.ts";
import { CodeForm } from "./code_form.tsx";

/** The home page's way into challenges. */
export function ChallengeRow(): VNode {
  useEffect(() => {
    // An attempt may have been left unsent when the browser was last closed.
    if (seats.value.length > 0) import("./play/outbox.ts").then((it) => it.sendUnsent(), () => {});
  }, []);
  return (
    <div class="row challenge-row">
      <CodeForm />
      {hosted.value.length + seats.value.length > 0 && (
        <a href={hrefs.challenges()}>{t("app.yourChallenges")}</a>
      )}
    </div>
  );
}
