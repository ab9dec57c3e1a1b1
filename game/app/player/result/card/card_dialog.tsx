import { Copy, Download, Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Label } from "../../../../messages/catalogue.ts";
import { Button } from "../../../../ui/controls/button.tsx";
import { Dialog } from "../../../../ui/controls/dialog.tsx";
import { Fault } from "../../../../ui/controls/fault.tsx";
import { useAsync, useLatest } from "../../../../ui/page/use_async.ts";
import { download } from "../../../../ui/page/user_files.ts";
import { language, t } from "../../../../ui/words/language.ts";
import { playerName } from "../../../progress/preferences.ts";
import { NameField } from "../name_field.tsx";
import type { ResultProps } from "../result_props.ts";
import { cardOf } from "./card.ts";
import { CARD_SIZE, drawCard, PICTURE_HEIGHT } from "./draw_card.ts";
import { placePicture } from "./place_picture.ts";
import { copy, hasShareSheet, type Sendable, sendable, share } from "./sending.ts";

/** The level is drawn as if at half the size, so that its lines are as bold as on a phone. */
const SCALE = 2;
const PICTURE_SIZE = { width: CARD_SIZE.width / SCALE, height: PICTURE_HEIGHT / SCALE };

export function CardDialog(props: ResultProps & { onClose(): void }): VNode {
  const picture = useMemo(() => placePicture(props, PICTURE_SIZE, SCALE), [language.value]);
  const card = useMemo(() => cardOf(props), [picture]);
  const name = playerName.value.trim();
  const drawing = useMemo(
    () => card.then((card) => sendable(card, drawCard(card, name, picture, props.theme.palette))),
    [card, name],
  );
  const { value: drawn, failure } = useAsync(() => drawing, [drawing]);
  // The last picture stays while the next is drawn, so that typing a name does not flicker.
  const shown = useLatest(drawn);
  const [status, setStatus] = useState<Label>();

  const sendBy = (way: (card: Sendable) => Promise<Label | void> | void) => (): void =>
    void drawing.then(way).then((said) => setStatus(said ?? undefined), () => {});
  const save = ({ title, file }: Sendable): void => download(title, "png", file);
  const first = { kind: "primary", autofocus: true } as const;
  const sheet = hasShareSheet();
  return (
    <Dialog class="game-dialog card-dialog" title={t("result.card")} onClose={props.onClose}>
      <div class="result-card" aria-busy={!drawn && !failure}>
        {shown && <img src={shown.url} alt={shown.summary} />}
      </div>
      <div class="onward">
        <Fault reason={failure} />
        <NameField />
        <div class="ways">
          {sheet && (
            <Button
              {...first}
              icon={Share2}
              label={t("result.share")}
              shortcut="S"
              onClick={sendBy(share)}
            />
          )}
          <Button icon={Copy} label={t("result.copy")} shortcut="C" onClick={sendBy(copy)} />
          <Button
            {...!sheet && first}
            icon={Download}
            label={t("result.download")}
            shortcut="D"
            onClick={sendBy(save)}
          />
        </div>
        <p class="muted" role="status">{status && t(status)}</p>
      </div>
    </Dialog>
  );
}
