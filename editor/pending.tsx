import { RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import type { Message } from "../game/core/message.ts";
import { Button } from "../game/ui/controls/button.tsx";
import { say, t } from "../game/ui/words/language.ts";
import { Alert } from "./alert.tsx";

/** Stands in for something that is loading, or that failed to. */
export function Pending({ failure, onRetry }: { failure?: Message; onRetry?(): void }): VNode {
  if (!failure) return <p class="muted" role="status">{t("editor.loading")}</p>;
  return (
    <Alert text={say(failure)}>
      {onRetry && <Button icon={RotateCw} label={t("editor.tryAgain")} onClick={onRetry} />}
    </Alert>
  );
}
