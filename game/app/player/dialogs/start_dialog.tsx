import { Heart, Play, Timer } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { formatClock } from "../../../core/clock.ts";
import type { Message } from "../../../core/message.ts";
import { rankOf } from "../../../core/rank.ts";
import type { Run } from "../../../core/run.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { Fault } from "../../../ui/controls/fault.tsx";
import { say, t, wordingOf } from "../../../ui/words/language.ts";
import type { View } from "../../../ui/view.ts";
import type { Exit } from "../waiting.tsx";

interface Props {
  run: Run;
  view: View;
  warning?: Message;
  exit?: Exit;
  intro?: ComponentChildren;
  onStart(): void;
  children: ComponentChildren;
}

export function StartDialog(props: Props): VNode {
  const { run, view, warning, exit, intro, onStart, children } = props;
  const { level } = run.state;
  const { title, description } = wordingOf(level);
  return (
    <Dialog class="game-dialog" title={title} onClose={exit?.run}>
      {level.author && <p class="byline muted">{t("app.by", { author: level.author })}</p>}
      {description && <p class="description">{description}</p>}
      <ul class="traits">
        <li>
          <Timer size={16} />{" "}
          {level.timeLimit ? formatClock(level.timeLimit) : t("app.noTimeLimit")}
        </li>
        {!run.game.isEndless?.(level) && (
          <li>
            <Heart size={16} /> {t("app.lives", { count: level.lives })}
          </li>
        )}
        {rankOf(level) === "time" && <li>{t("app.rankedByTime")}</li>}
        {view.traits(level).map((trait) => <li key={trait.key}>{say(trait)}</li>)}
      </ul>
      {intro}
      <Fault reason={warning} />
      <Button
        class="large"
        kind="primary"
        icon={Play}
        label={t("app.start")}
        autofocus
        onClick={onStart}
      />
      {children}
    </Dialog>
  );
}
