import { ArrowRight, Clapperboard, LayoutGrid, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Run } from "../../../core/run.ts";
import { winBonus } from "../../../core/state.ts";
import { ActionButton } from "../../../ui/controls/action_button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import type { UiAction } from "../../../ui/input/actions.ts";
import { formatNumber } from "../../../ui/words/format.ts";
import { say, t } from "../../../ui/words/language.ts";
import { Stars } from "../stars.tsx";
import type { Exit } from "../waiting.tsx";

interface Props {
  run: Run;
  next?: string;
  exit?: Exit;
  onAgain(): void;
  onWatch(): void;
  children: ComponentChildren;
}

const LIKELIEST = { class: "large", kind: "primary", autofocus: true } as const;

export function ResultDialog({ run, next, exit, onAgain, onWatch, children }: Props): VNode {
  const { game, state } = run;
  const won = state.outcome === "won";
  const onward: UiAction = { label: "app.nextLevel", icon: ArrowRight, key: "N" };
  const again: UiAction = { label: "app.again", icon: RotateCcw, key: "R", run: onAgain };
  const watch: UiAction = { label: "app.watchReplay", icon: Clapperboard, key: "W", run: onWatch };
  const leave = exit && { ...exit, icon: LayoutGrid, key: "L" };
  const choices = [...next ? [onward] : [], again, watch, ...leave ? [leave] : []];
  const likeliest = !won ? again : next ? onward : leave ?? again;
  const bonus = winBonus(state);
  return (
    <Dialog class="game-dialog result" title={t(won ? "app.levelComplete" : "app.gameOver")}>
      {won && <Stars count={game.stars(state)} size={52} />}
      {state.cause && <p>{say(state.cause)}</p>}
      <p class="final-score">
        <span class="unseen">{t("app.score")}</span>
        {formatNumber(state.score)}
      </p>
      {won && (
        <p class="byline muted">
          {bonus.time > 0 && `${t("app.timeBonus", { points: bonus.time })} · `}
          {t("app.livesBonus", { points: bonus.lives })}
        </p>
      )}
      {children}
      <div class="choices">
        {choices.map((action) => (
          <ActionButton
            key={action.key}
            action={action}
            href={action === onward ? next : undefined}
            {...action === likeliest && LIKELIEST}
          />
        ))}
      </div>
    </Dialog>
  );
}
