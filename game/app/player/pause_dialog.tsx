import { Flag, LayoutGrid, Play, RotateCcw, Settings } from "lucide-preact";
import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { say, t } from "../../ui/words/language.ts";
import type { Session } from "../../ui/session.ts";
import { isTouchScreen } from "../../ui/canvas/stage.ts";
import type { View } from "../../ui/view.ts";
import { SettingsDialog } from "./settings_dialog.tsx";
import type { Exit } from "./waiting.tsx";

interface Props {
  session: Session;
  view: View;
  exit: Exit;
  onAgain(): void;
}

export function PauseDialog({ session, view, exit, onAgain }: Props): VNode {
  const [inSettings, setInSettings] = useState(false);
  if (inSettings) {
    return (
      <SettingsDialog
        game={session.state.level.game}
        view={view}
        onClose={() => setInSettings(false)}
      />
    );
  }
  return (
    <Dialog class="game-dialog" title={t("app.paused")} onClose={session.resume}>
      <Button
        class="large"
        kind="primary"
        icon={Play}
        label={t("app.resume")}
        shortcut="P"
        autofocus
        onClick={session.resume}
      />
      <div class="choices">
        <Button icon={RotateCcw} label={t("app.restart")} shortcut="R" onClick={onAgain} />
        <Button
          icon={Flag}
          label={t("app.endGame")}
          shortcut="E"
          onClick={() => session.play({ do: "end" })}
        />
        <Button
          icon={Settings}
          label={t("app.settings")}
          shortcut="O"
          onClick={() => setInSettings(true)}
        />
        <Button icon={LayoutGrid} label={exit.label} shortcut="L" onClick={exit.run} />
      </div>
      <dl class="key-list">
        {view.controls().map(({ keys, does }) => (
          <Fragment key={does.key}>
            <dt>{keys}</dt>
            <dd>{say(does)}</dd>
          </Fragment>
        ))}
        {!isTouchScreen() && (
          <>
            <dt>N · M</dt>
            <dd>{t("app.sound")} · {t("app.music")}</dd>
          </>
        )}
      </dl>
    </Dialog>
  );
}
