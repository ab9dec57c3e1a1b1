import { Play } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "./button.tsx";
import { commitFields } from "./typing.ts";
import { t } from "../words/language.ts";

/** The frame of a `View.QuickPlay`: the game's own fields, over the button that starts play. */
export function QuickPlayForm(
  { onPlay, children }: { onPlay(): void; children: ComponentChildren },
): VNode {
  return (
    <form
      class="stack"
      onSubmit={(event) => {
        event.preventDefault();
        if (commitFields()) onPlay();
      }}
    >
      {children}
      <Button submit autofocus kind="primary" icon={Play} label={t("app.play")} />
    </form>
  );
}
