import { PackagePlus, Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LevelPicture } from "../../game/app/picture.tsx";
import type { Opened } from "../../game/level/opened.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { toastError } from "../../game/ui/controls/notices.tsx";
import { gameName, t, wordingOf } from "../../game/ui/words/language.ts";
import { openSource } from "../document/open_document.ts";
import { Card } from "../library/card.tsx";
import { addToPack } from "../library/gathered_pack.ts";
import { PagedCards } from "../library/pager.tsx";
import { closeOverlays } from "../overlays.ts";
import { playPack } from "../playing.tsx";
import { Remarks } from "./remarks.tsx";
import { SaveAllButton } from "./save_all_button.tsx";

/** A pack from a file. Looking at it changes neither the library nor the pack being gathered. */
export function PackDialog({ pack, warnings, imported }: Opened & { kind: "pack" }): VNode {
  const { levels, ...heading } = pack;
  const { title, description } = wordingOf(pack);
  const remarks = warnings.map(({ message }) => message);
  const [isAdding, setAdding] = useState(false);

  const play = (): Promise<void> => playPack(pack).catch(toastError);

  function addAll(): void {
    setAdding(true);
    void addToPack(levels, heading).then(closeOverlays);
  }

  return (
    <Dialog wide class="browser" title={t("library.packNamed", { title })} onClose={closeOverlays}>
      <p class="muted">{[pack.author, description].filter(Boolean).join(" · ")}</p>
      <div class="row">
        <Button icon={Play} label={t("editor.playInGame")} onClick={play} />
        <Button
          icon={PackagePlus}
          label={t("library.addAllToPack")}
          disabled={isAdding}
          onClick={addAll}
        />
        {levels.length > 0 && <SaveAllButton levels={levels} />}
      </div>
      <Remarks title={t("editor.leftOut")} remarks={imported?.leftOut ?? []} />
      <Remarks title={t("editor.warnings")} remarks={remarks} />
      <PagedCards
        items={levels}
        card={(level, index) => (
          <Card
            key={index}
            title={wordingOf(level).title}
            picture={<LevelPicture level={level} />}
            details={[
              t("library.placeInPack", { number: index + 1, count: levels.length }),
              gameName(level.game),
            ]}
            onOpen={() => openSource({ level })}
          />
        )}
      />
    </Dialog>
  );
}
