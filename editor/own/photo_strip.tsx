import { ImagePlus, X } from "lucide-preact";
import type { VNode } from "preact";
import { nameOf } from "../../game/app/files/photos.ts";
import { ReadingBar } from "../../game/app/files/reading_bar.tsx";
import { Button } from "../../game/ui/controls/button.tsx";
import { pickFiles } from "../../game/ui/page/user_files.ts";
import { t } from "../../game/ui/words/language.ts";
import { addPhotos, change, making, reading } from "./making.ts";

/** With this, a phone offers its photo library, and turns HEIC into JPEG. */
export function pickPhotos(): Promise<File[]> {
  return pickFiles(true, "image/*");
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
                onClick={() => change({ photos: photos.filter((other) => other !== photo) })}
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
            onClick={() => pickPhotos().then(addPhotos)}
          />
          <p class="muted">{t("editor.ownPhotosAdvice")}</p>
        </div>
      )}
    </section>
  );
}
