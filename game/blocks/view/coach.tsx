import type { VNode } from "preact";
import { padInUse } from "../../ui/input/actions.ts";
import { followState } from "../../ui/session.ts";
import { keyLabel } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import type { BlocksSession } from "./input/input.ts";
import { MOVES } from "./input/moves.ts";
import { tipFor } from "./lesson.ts";
import { keyNames } from "./settings/preferences.ts";

/** Teaches the game a line at a time, as the first level is played. */
export function Coach({ session }: { session: BlocksSession }): VNode {
  const { text, moves, gesture = MOVES[moves[0]]?.gesture } = tipFor(followState(session));
  const keys = moves.flatMap((move) =>
    (padInUse.value ? [MOVES[move].gamepad].flat().map(keyLabel) : keyNames(move)).slice(0, 1)
  );
  return (
    <div class="blocks-coach" role="status">
      <p key={text}>
        {t(text)}
        {keys.map((key) => <kbd key={key}>{key}</kbd>)}
        {gesture && <b>{t(gesture)}</b>}
      </p>
    </div>
  );
}
