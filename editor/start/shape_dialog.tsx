import { Image } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { LevelPicture } from "../../game/app/picture.tsx";
import { GAME_NAMES } from "../../game/level/games.ts";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";
import { firstCharacters } from "../../game/level/text/quoting.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { NumberField, SwitchField, TextField } from "../../game/ui/controls/fields.tsx";
import { commitFields } from "../../game/ui/controls/typing.ts";
import { gameName, t } from "../../game/ui/words/language.ts";
import { useAsync } from "../../game/ui/page/use_async.ts";
import { pickPictures } from "../../game/ui/page/user_files.ts";
import { Choices } from "../choices.tsx";
import { openSource } from "../document/open_document.ts";
import { startedFrom } from "../document/remix.ts";
import { loadEditor } from "../editors.ts";
import type { GameEditor } from "../game_editor.ts";
import { closeOverlays } from "../overlays.ts";
import { Pending } from "../pending.tsx";
import { picturePixels, textPixels } from "./pixels.ts";
import { silhouette } from "./silhouette.ts";

type Shaper = NonNullable<GameEditor["shape"]> & { game: string };

interface ShapeProps {
  /** The game to offer first, if it makes levels from shapes. */
  game?: string;
  picture?: File;
}

/** Turns a picture or a typed character into a new level. */
export function ShapeDialog(props: ShapeProps): VNode {
  const { value: shapers, failure } = useAsync(loadShapers, []);
  return (
    <Dialog title={t("editor.fromShape")} onClose={closeOverlays}>
      {shapers ? <ShapeForm {...props} shapers={shapers} /> : <Pending failure={failure} />}
    </Dialog>
  );
}

async function loadShapers(): Promise<Shaper[]> {
  const editors = await Promise.all(GAME_NAMES.map(loadEditor));
  return editors.flatMap(({ shape }, index) =>
    shape ? [{ ...shape, game: GAME_NAMES[index] }] : []
  );
}

function ShapeForm({ shapers, game, picture }: ShapeProps & { shapers: Shaper[] }): VNode {
  const [shaper, setShaper] = useState(shapers.find((one) => one.game === game) ?? shapers[0]);
  const [figure, setFigure] = useState<File | string>(picture ?? "♥");
  const [wantedSide, setSide] = useState(14);
  const [inverted, setInverted] = useState(false);
  const side = Math.min(wantedSide, shaper.side);
  const isText = typeof figure === "string";
  const { value: pixels, failure } = useAsync(
    async () => isText ? textPixels(figure) : await picturePixels(figure),
    [figure],
  );
  const level = useMemo(() => {
    const ink = pixels ? silhouette(pixels, side, inverted) : [];
    return ink.length > 0 ? shaper.toLevel(ink) : undefined;
  }, [pixels, side, inverted, shaper]);

  function create(): void {
    if (!commitFields()) return;
    const title = isText ? figure.trim() : figure.name.replace(/\.\w+$/, "");
    void openSource({
      level: startedFrom(level!, firstCharacters(title, TEXT_LIMITS.title)),
    });
  }

  return (
    <>
      {shapers.length > 1 && (
        <Choices
          label={t("editor.game")}
          options={shapers.map((value) => ({ value, label: gameName(value.game) }))}
          value={shaper}
          onChange={setShaper}
        />
      )}
      <div class="row figure-source">
        <TextField
          label={t("editor.character")}
          value={isText ? figure : ""}
          maxLength={12}
          onChange={setFigure}
        />
        <Button
          icon={Image}
          label={t("editor.choosePicture")}
          onClick={() => pickPictures(false).then(([file]) => file && setFigure(file))}
        />
      </div>
      <div class="preview">
        {level && <LevelPicture level={level} />}
        {failure && <Pending failure={failure} />}
        {pixels && !level && <p class="muted">{t("editor.noShape")}</p>}
      </div>
      <NumberField
        label={t("editor.shapeSide")}
        value={side}
        min={4}
        max={shaper.side}
        onChange={setSide}
      />
      <SwitchField label={t("editor.invert")} value={inverted} onChange={setInverted} />
      <div class="actions">
        <Button kind="primary" label={t("editor.create")} disabled={!level} onClick={create} />
      </div>
    </>
  );
}
