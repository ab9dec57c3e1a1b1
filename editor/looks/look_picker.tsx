/** Choosing one of a level's looks, such as its place, by pictures. */
import type { VNode } from "preact";
import type { Message } from "../../game/core/message.ts";
import type { Label } from "../../game/messages/catalogue.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { say, t } from "../../game/ui/words/language.ts";
import { closeOverlays, showDialog } from "../overlays.ts";

export interface Picker<Name extends string> {
  title: Label;
  /** The first is the default. */
  names: readonly Name[];
  /** Reads the level, so that whatever shows it follows an edit. */
  chosen(): Name;
  /** The default is given as nothing, since a level need not name it. */
  choose(name: Name | undefined): void;
  labelOf(name: Name): Message;
  /** A canvas of the class `look-preview`. */
  previewOf(name: Name): VNode;
}

/** The inspector's button, which shows the present choice and opens the others. */
export function LookButton<Name extends string>({ picker }: { picker: Picker<Name> }): VNode {
  const open = (): void =>
    showDialog(
      <Dialog class="look-dialog" title={t(picker.title)} onClose={closeOverlays}>
        <LookChoices picker={picker} onChosen={closeOverlays} />
      </Dialog>,
    );
  return (
    <Button class="look-button" label={t(picker.title)} onClick={open}>
      {picker.previewOf(picker.chosen())}
      <strong class="clipped">{say(picker.labelOf(picker.chosen()))}</strong>
    </Button>
  );
}

export function LookChoices<Name extends string>(
  { picker, onChosen }: { picker: Picker<Name>; onChosen?(): void },
): VNode {
  const chosen = picker.chosen();
  return (
    <div class="look-choices" role="group" aria-label={t(picker.title)}>
      {picker.names.map((name, index) => (
        <Button
          key={name}
          label={say(picker.labelOf(name))}
          pressed={name === chosen}
          autofocus={onChosen && name === chosen}
          onClick={() => {
            picker.choose(index === 0 ? undefined : name);
            onChosen?.();
          }}
        >
          {picker.previewOf(name)}
        </Button>
      ))}
    </div>
  );
}
