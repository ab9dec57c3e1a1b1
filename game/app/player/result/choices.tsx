import {
  ArrowRight,
  Clapperboard,
  LayoutGrid,
  RotateCcw,
  Share2,
  Swords,
  Undo2,
} from "lucide-preact";
import type { VNode } from "preact";
import { ActionButton } from "../../../ui/controls/action_button.tsx";
import type { UiAction } from "../../../ui/input/actions.ts";
import { t } from "../../../ui/words/language.ts";
import { scoreStands } from "../../progress/results.ts";
import { ShareButton } from "../../share/share_button.tsx";
import { leadsWithTime, type ResultProps } from "./result_props.ts";

/** Where to go from a result: the likeliest way first and large, and the others in a row. */
export function Choices(props: ResultProps & { onShare(): void }): VNode {
  const { session: { run, state }, next, exit, onBack } = props;
  const nextLevel = next
    ? { label: "result.nextLevel", icon: ArrowRight, key: "N" } as const
    : null;
  const again: UiAction = props.onward ??
    { label: "app.again", icon: RotateCcw, key: "R", run: props.onAgain };
  const watch = (): void => props.detours.take("replay");
  const back = onBack &&
    { label: "result.backToResult", icon: Undo2, key: "B", run: onBack } as const;
  const share = { label: "result.share", icon: Share2, key: "S", run: props.onShare } as const;
  const leave = exit && { ...exit, icon: LayoutGrid, key: "L" };
  // A race against the clock is run again more often than it is left.
  const isDone = state.outcome === "won" && !leadsWithTime(props) && !props.onward;
  const likeliest = isDone ? nextLevel ?? back ?? leave ?? again : again;
  const offered: (UiAction | null | undefined)[] = [
    nextLevel,
    again,
    { label: "result.watchReplay", icon: Clapperboard, key: "W", run: watch },
    back ?? (scoreStands(run) ? share : null),
    leave,
  ];
  const shown = (action: UiAction): { action: UiAction; href?: string } => ({
    action,
    href: action === nextLevel ? next : undefined,
  });
  return (
    <>
      <div class="first-choices">
        <ActionButton {...shown(likeliest)} class="large" kind="primary" autofocus />
        {!onBack && !run.moves.some((move) => run.game.keepsOffTables?.(move)) && (
          <ShareButton
            icon={Swords}
            label={t("result.challenge")}
            shortcut="F"
            show={({ DareDialog }, onClose) => <DareDialog run={run} onClose={onClose} />}
          />
        )}
      </div>
      <div class="other-choices">
        {offered.map((action) =>
          action && action !== likeliest && <ActionButton key={action.key} {...shown(action)} />
        )}
      </div>
    </>
  );
}
