import { RotateCw } from "lucide-preact";
import type { VNode } from "preact";
import type { Message } from "../../core/message.ts";
import { Button } from "../../ui/controls/button.tsx";
import { say, t } from "../../ui/words/language.ts";
import { downloadProgress } from "./kit.ts";

/** The way out of a screen. */
export interface Exit {
  label: string;
  run(): void;
}

/** Stands in for a screen that is loading, or that could not be opened. */
export function Waiting({ failure, exit }: { failure?: Message; exit?: Exit }): VNode {
  if (!failure) {
    return (
      <main class="waiting loading">
        <h1>{t("app.loading")}</h1>
        <progress value={downloadProgress.value} aria-label={t("app.loading")} />
      </main>
    );
  }
  return (
    <main class="waiting">
      <h1>{t("app.cannotOpen")}</h1>
      <p role="alert">{say(failure)}</p>
      <div class="row">
        {exit && <Button kind="primary" label={exit.label} onClick={exit.run} />}
        <ReloadButton />
      </div>
    </main>
  );
}

/** Some browsers never ask twice for a script that failed to arrive, so only a reload is sure. */
export function ReloadButton(): VNode {
  return <Button icon={RotateCw} label={t("app.reload")} onClick={() => location.reload()} />;
}
