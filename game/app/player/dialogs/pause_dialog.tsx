import { Flag, LayoutGrid, Play, RotateCcw, Settings } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { ActionButton } from "../../../ui/controls/action_button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { KeyList } from "../../../ui/controls/key_list.tsx";
import { actionsIn, padList, type UiAction } from "../../../ui/input/actions.ts";
import { LifeCost } from "../../../ui/controls/life_cost.tsx";
import { usePane } from "../../../ui/input/pane.tsx";
import { say, t } from "../../../ui/words/language.ts";
import type { Session } from "../../../ui/session.ts";
import { isTouchScreen } from "../../../ui/canvas/stage.ts";
import type { View } from "../../../ui/view.ts";
import { SettingsDialog } from "./settings_dialog.tsx";
import type { Exit } from "../waiting.tsx";

interface Props {
  session: Session;
  view: View;
  exit?: Exit;
  onAgain?(): void;
  endCost?: number;
}

export function PauseDialog({ session, view, exit, onAgain, endCost }: Props): VNode {
  const [inSettings, setInSettings] = useState(false);
  const pane = usePane();
  const PadList = padList.value;
  if (inSettings) {
    return (
      <SettingsDialog
        game={session.state.level.game}
        view={view}
        onClose={() => setInSettings(false)}
      />
    );
  }
  const resume: UiAction = { label: "app.resume", icon: Play, key: "P", run: session.resume };
  const choices: UiAction[] = [
    ...onAgain ? [{ label: "app.restart", icon: RotateCcw, key: "R", run: onAgain } as const] : [],
    { label: "app.endGame", icon: Flag, key: "E", run: () => session.play({ do: "end" }) },
    { label: "app.settings", icon: Settings, key: "O", run: () => setInSettings(true) },
    ...exit ? [{ ...exit, icon: LayoutGrid, key: "L" }] : [],
  ];
  return (
    <Dialog class="game-dialog" title={t("app.paused")} onClose={session.resume}>
      <ActionButton action={resume} class="large" kind="primary" autofocus />
      <div class="choices">
        {choices.map((action) => (
          <ActionButton key={action.key} action={action}>
            {action.icon === Flag && endCost && <LifeCost lives={endCost} />}
          </ActionButton>
        ))}
      </div>
      {PadList && <PadList actions={actionsIn(pane)} />}
      <KeyList actions={isTouchScreen() ? [] : actionsIn(pane)}>
        {view.controls?.(session.state.level).map(({ keys, does }) => (
          <div key={does.key}>
            <dt>{keys}</dt>
            <dd>{say(does)}</dd>
          </div>
        ))}
      </KeyList>
    </Dialog>
  );
}
