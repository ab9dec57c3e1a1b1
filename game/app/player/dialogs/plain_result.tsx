import type { VNode } from "preact";
import type { Message } from "../../../core/message.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { formatNumber } from "../../../ui/words/format.ts";
import { say, t } from "../../../ui/words/language.ts";
import type { LiveGameProps } from "../player_props.ts";
import { Stars } from "../stars.tsx";
import { ReloadButton } from "../waiting.tsx";

/** Stands in for the result dialog when that could not be loaded. */
export function PlainResult(props: LiveGameProps & { failure: Message }): VNode {
  const { session: { state }, game, exit } = props;
  const won = state.outcome === "won";
  return (
    <Dialog class="game-dialog" title={t(won ? "app.levelComplete" : "app.gameOver")}>
      {won && <Stars count={game.stars(state)} size={40} />}
      {state.cause && <p>{say(state.cause)}</p>}
      <h3>{t("app.score")} {formatNumber(state.score)}</h3>
      <p class="muted">{say(props.failure)}</p>
      <div class="choices">
        <Button kind="primary" label={t("app.again")} shortcut="R" onClick={props.onAgain} />
        {exit && <Button label={t(exit.label)} shortcut="L" onClick={exit.run} />}
        <ReloadButton />
      </div>
    </Dialog>
  );
}
