import { ImagePlus, X } from "lucide-preact";
import type { VNode } from "preact";
import { nameOf } from "../../game/app/files/photos.ts";
import { ReadingBar } from "../../game/app/files/reading_bar.tsx";
import { message } from "../../game/core/message.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { toast } from "../../game/ui/controls/notices.tsx";
import { pickPictures } from "../../game/ui/page/user_files.ts";
import { t } from "../../game/ui/words/language.ts";
import { addPhotos, change, making, reading } from "./making.ts";

function removePhoto(index: number): void {
  const { photos } = making.peek();
  const run = (): void =>
    change({ photos: making.peek().photos.toSpliced(index, 0, photos[index]) });
  change({ photos: photos.toSpliced(index, 1) });
  toast(message("editor.ownPhotoRemoved", { name: nameOf(photos[index], index) }), {
    action: { label: message("editor.undo"), run },
  });
}

export function PhotoStrip(): VNode {
  const { photos } = making.value;
  return (
    <section class="photo-strip stack" aria-label={t("editor.ownPhotos")}>
      {photos.length > 0 && (
        <ul>
          {photos.map((photo, index) => (
            <li key={photo}>
              <img src={photo.picture} alt={nameOf(photo, index)} title={nameOf(photo, index)} />
              <Button
                compact="icon"
                icon={X}
                label={t("editor.ownRemovePhoto", { name: nameOf(photo, index) })}
                onClick={() => removePhoto(index)}
              />
            </li>
          ))}
        </ul>
      )}
      {reading.value ? <ReadingBar {...reading.value} /> : (
        <div class="row">
          <Button
            icon={ImagePlus}
            label={t("editor.ownAddPhotos")}
            onClick={() => pickPictures().then(addPhotos)}
          />
          <p class="muted">{t("editor.ownPhotosAdvice")}</p>
        </div>
      )}
    </section>
  );
}
