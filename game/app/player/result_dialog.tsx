import { ArrowRight, Clapperboard, LayoutGrid, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Run } from "../../core/run.ts";
import { winBonus } from "../../core/state.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { formatNumber } from "../../ui/words/format.ts";
import { say, t } from "../../ui/words/language.ts";
import { Stars } from "./stars.tsx";
import type { Exit } from "./waiting.tsx";

interface Props {
  run: Run;
  next?: string;
  exit: Exit;
  onAgain(): void;
  onWatch(): void;
  children: ComponentChildren;
}

export function ResultDialog({ run, next, exit, onAgain, onWatch, children }: Props): VNode {
  const { game, state } = run;
  const won = state.outcome === "won";
  const first = !won ? "again" : next ? "next" : "exit";
  // The likeliest choice is large and has the focus.
  const rank = (choice: typeof first) =>
    choice === first ? { class: "large", kind: "primary", autofocus: true } as const : {};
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
        {next && (
          <Button
            {...rank("next")}
            icon={ArrowRight}
            label={t("app.nextLevel")}
            shortcut="N"
            href={next}
          />
        )}
        <Button
          {...rank("again")}
          icon={RotateCcw}
          label={t("app.again")}
          shortcut="R"
          onClick={onAgain}
        />
        <Button icon={Clapperboard} label={t("app.watchReplay")} shortcut="W" onClick={onWatch} />
        <Button
          {...rank("exit")}
          icon={LayoutGrid}
          label={exit.label}
          shortcut="L"
          onClick={exit.run}
        />
      </div>
    </Dialog>
  );
}
