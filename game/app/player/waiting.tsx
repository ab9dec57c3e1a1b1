import { RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import type { Message } from "../../core/message.ts";
import type { Label } from "../../messages/catalogue.ts";
import { Button } from "../../ui/controls/button.tsx";
import { say, t } from "../../ui/words/language.ts";

/** The way out of a screen. */
export interface Exit {
  label: Label;
  run(): void;
}

interface Props {
  failure?: Message;
  /** From 0 to 1, where it is known. */
  progress?: number;
  exit?: Exit;
}

/** Stands in for a screen that is loading, or that could not be opened. */
export function Waiting({ failure, progress, exit }: Props): VNode {
  if (!failure) {
    return (
      <main class="waiting loading">
        <h1>{t("app.loading")}</h1>
        <progress value={progress} aria-label={t("app.loading")} />
      </main>
    );
  }
  return (
    <main class="waiting">
      <h1>{t("app.cannotOpen")}</h1>
      <p role="alert">{say(failure)}</p>
      <div class="row">
        {exit && <Button kind="primary" label={t(exit.label)} onClick={exit.run} />}
        <ReloadButton />
      </div>
    </main>
  );
}

/** Some browsers never ask twice for a script that failed to arrive, so only a reload is sure. */
export function ReloadButton(): VNode {
  return <Button icon={RotateCw} label={t("app.reload")} onClick={() => location.reload()} />;
}
