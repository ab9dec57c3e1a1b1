/** Choosing a level's place and tile set by their pictures. */
import type { VNode } from "preact";
import { LINK_PLACES } from "../../../game/link/places.ts";
import { TILE_SETS } from "../../../game/link/tile_sets.ts";
import type { LinkLevel } from "../../../game/link/types.ts";
import { placeName, tileSetName } from "../../../game/link/view/looks/names.ts";
import { Button } from "../../../game/ui/controls/button.tsx";
import { Dialog } from "../../../game/ui/controls/dialog.tsx";
import { say, t } from "../../../game/ui/words/language.ts";
import type { EditorHost } from "../../game_editor.ts";
import { closeOverlays, showDialog } from "../../overlays.ts";
import { type LookNames, lookNamesOf, Preview } from "./preview.tsx";

interface LookProps {
  host: EditorHost<LinkLevel>;
  field: keyof LookNames;
}

const LOOKS = {
  theme: {
    title: "looks.place",
    choices: LINK_PLACES.map((name) => ({ name, label: placeName(name) })),
  },
  tiles: {
    title: "looks.tileSet",
    choices: TILE_SETS.map((name) => ({ name, label: tileSetName(name) })),
  },
} as const;

/** The inspector's button, which shows the present choice and opens the others. */
export function LookButton({ host, field }: LookProps): VNode {
  const names = lookNamesOf(host.level.value);
  const { title, choices } = LOOKS[field];
  const { label } = choices.find(({ name }) => name === names[field])!;
  return (
    <Button
      class="look-button"
      label={t(title)}
      onClick={() => showDialog(<LookDialog host={host} field={field} />)}
    >
      <Preview {...names} of={field} />
      <strong class="clipped">{say(label)}</strong>
    </Button>
  );
}

function LookDialog(props: LookProps): VNode {
  return (
    <Dialog class="look-dialog" title={t(LOOKS[props.field].title)} onClose={closeOverlays}>
      <LookChoices {...props} onChosen={closeOverlays} />
    </Dialog>
  );
}

export function LookChoices({ host, field, onChosen }: LookProps & { onChosen?(): void }): VNode {
  const names = lookNamesOf(host.level.value);
  const { title, choices } = LOOKS[field];
  return (
    <div class="look-choices" role="group" aria-label={t(title)}>
      {choices.map(({ name, label }, index) => (
        <Button
          key={name}
          label={say(label)}
          pressed={name === names[field]}
          autofocus={onChosen && name === names[field]}
          onClick={() => {
            // The first is the default, which a level need not name.
            host.edit({ [field]: index === 0 ? undefined : name });
            onChosen?.();
          }}
        >
          <Preview {...names} {...{ [field]: name }} of={field} />
        </Button>
      ))}
    </div>
  );
}
