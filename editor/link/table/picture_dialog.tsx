import { Crop, ImageOff, Upload } from "lucide-preact";
import type { VNode } from "preact";
import { pictureOf, textOf } from "../../../game/link/faces.ts";
import { Button } from "../../../game/ui/controls/button.tsx";
import { Dialog } from "../../../game/ui/controls/dialog.tsx";
import { toastError } from "../../../game/ui/controls/notices.tsx";
import { useAsync } from "../../../game/ui/page/use_async.ts";
import { pickPictures } from "../../../game/ui/page/user_files.ts";
import { decodePhoto } from "../../../game/ui/pictures/photo.ts";
import { t } from "../../../game/ui/words/language.ts";
import { Pending } from "../../pending.tsx";
import { BLANK, type Spot } from "../list/rows.ts";
import { storedUrl } from "../pictures/built_in.ts";
import { Cropper } from "../pictures/cropper.tsx";
import { Finder } from "../pictures/finder.tsx";
import { nameOfFile, setPicture, wordFor } from "./pictures.ts";
import { faceAt, setFace, type Table } from "./table.ts";

interface PictureDialogProps {
  table: Table;
  spot: Spot;
  file?: File;
}

/** Gives one cell its picture: a built-in one, or a crop of a file. */
export function PictureDialog({ table, spot, file }: PictureDialogProps): VNode {
  const face = faceAt(table, spot) ?? BLANK;
  const picture = pictureOf(face);
  const { value: photo, failure } = useAsync(async () => file && await decodePhoto(file), [file]);
  const close = (): void => table.picturing.value = undefined;
  const crop = (file?: File): void => file && void (table.picturing.value = { spot, file });

  function use(picture: string, name: string): void {
    // A picture that arrives after the dialog has closed may be for a row that has moved.
    if (table.picturing.peek()?.spot !== spot) return;
    if (setPicture(table, spot, picture, name)) close();
  }

  if (file && !failure) {
    return (
      <Dialog key="crop" class="picture-dialog" title={t("faces.crop")} onClose={close}>
        {photo
          ? (
            <Cropper
              key={file}
              photo={photo}
              onDone={(cropped) => {
                table.originals.set(cropped, file);
                use(cropped, nameOfFile(file, spot.row));
              }}
            />
          )
          : <Pending />}
      </Dialog>
    );
  }
  return (
    <Dialog key="choose" class="picture-dialog" title={t("faces.choosePicture")} onClose={close}>
      {failure && <Pending failure={failure} />}
      <div class="row">
        {picture && <img class="present" src={picture} alt={textOf(face)} />}
        <Button
          icon={Upload}
          label={t("faces.chooseFile")}
          onClick={async () =>
            crop((await pickPictures(false))[0])}
        />
        {picture && (
          <>
            <Button
              icon={Crop}
              label={t("faces.crop")}
              compact="narrow"
              onClick={() => crop(table.originals.get(picture) ?? fileOf(picture, textOf(face)))}
            />
            <Button
              icon={ImageOff}
              label={t("faces.removePicture")}
              compact="icon"
              onClick={() =>
                setFace(table, spot, textOf(face)) && close()}
            />
          </>
        )}
      </div>
      <Finder
        word={wordFor(table, spot)}
        onChoose={(found) =>
          storedUrl(found).then((url) =>
            use(url, found.name), toastError)}
      />
    </Dialog>
  );
}

/** The page's policy does not let it `fetch` a data URL. */
function fileOf(dataUrl: string, name: string): File {
  const [, type, base64] = dataUrl.split(/^data:|;base64,/);
  return new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name, { type });
}
