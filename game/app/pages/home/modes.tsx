import type { VNode } from "preact";
import { Button } from "../../../ui/controls/button.tsx";
import type { View } from "../../../ui/view.ts";
import { wordingOf } from "../../../ui/words/language.ts";
import type { Listed } from "../../progress/due_level.ts";
import { formatMark, resultOf } from "../../progress/results.ts";
import { hrefs } from "../../routes.ts";

/** A button for each of a game's modes, with the player's best at it. */
export function Modes({ modes = [], levels }: { modes: View["modes"]; levels: Listed[] }): VNode {
  return (
    <div class="row">
      {modes.map(({ id, icon }) => {
        const listed = levels.find(({ href }) => href === hrefs.level(id));
        const best = formatMark(listed && resultOf(listed));
        return listed && (
          <Button key={id} icon={icon} label={wordingOf(listed.level).title} href={listed.href}>
            {best && <small class="muted">{best}</small>}
          </Button>
        );
      })}
    </div>
  );
}

/** A mode has its own button, and playing one must not lose the place in the packs. */
export function withoutModes(levels: Listed[], { modes }: View): Listed[] {
  return levels.filter(({ href }) => !modes?.some(({ id }) => hrefs.level(id) === href));
}
