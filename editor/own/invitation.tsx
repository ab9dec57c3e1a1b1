import { History, ImagePlus, Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../game/ui/controls/button.tsx";
import { useAsync } from "../../game/ui/page/use_async.ts";
import { pickPictures } from "../../game/ui/page/user_files.ts";
import { t } from "../../game/ui/words/language.ts";
import { dialog } from "../overlays.ts";
import { plainTitle } from "./made.ts";
import { addPhotos, addWords, recentMakings, startMaking } from "./making.ts";
import { openMaking } from "./own_dialog.tsx";
import { WordsBox } from "./words_box.tsx";

/** The quickest way to a first level: a list or some photos. */
export function Invitation(): VNode {
  const [words, setWords] = useState("");
  const { value: recent = [] } = useAsync(recentMakings, [dialog.value]);

  function make(words: string, photos: File[] = []): void {
    setWords("");
    openMaking();
    addWords(words);
    void addPhotos(photos);
  }

  return (
    <section class="invitation">
      <h3>{t("editor.ownInvitation")}</h3>
      <WordsBox
        words={words}
        onChange={(words, isPasted) => {
          setWords(words);
          if (isPasted && words.trim().includes("\n")) make(words);
        }}
      />
      <div class="stack">
        <Button
          kind="primary"
          icon={Sparkles}
          label={t("editor.ownMake")}
          onClick={() => make(words)}
        />
        <Button
          icon={ImagePlus}
          label={t("editor.ownAddPhotos")}
          onClick={() => pickPictures().then((photos) => photos.length > 0 && make(words, photos))}
        />
        {recent.map((latest) => (
          <Button
            key={latest.key}
            kind="quiet"
            icon={History}
            label={t("editor.ownResume", {
              title: latest.title || plainTitle(!!latest.words.trim(), latest.photos.length > 0),
            })}
            onClick={() => {
              openMaking();
              startMaking(latest);
            }}
          />
        ))}
      </div>
    </section>
  );
}
