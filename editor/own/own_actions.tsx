import { CircleCheck, Download, PackagePlus, Pencil, Play, Users } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { HostDialog } from "../../game/app/challenges/host_dialog.tsx";
import { addressOf } from "../../game/app/files/level_address.ts";
import type { Pack } from "../../game/core/level.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { toastError } from "../../game/ui/controls/notices.tsx";
import { commitFields } from "../../game/ui/controls/typing.ts";
import { hasServer, siteUrl } from "../../game/ui/page/build_info.ts";
import { t } from "../../game/ui/words/language.ts";
import { downloadLevel, downloadPack } from "../downloads.ts";
import { FocusStart } from "../focus_start.tsx";
import { SaveAllButton } from "../incoming/save_all_button.tsx";
import { addToPack } from "../library/gathered_pack.ts";
import { PackBuilder } from "../library/pack_builder.tsx";
import { closeOverlays, showDialog } from "../overlays.ts";
import { playPack } from "../playing.tsx";
import { type Made, madeFrom } from "./made.ts";
import { making, reading } from "./making.ts";
import { openSlot, saveSlot, type Slot } from "./offshoots.ts";

/** What can be done with the levels. One level alone is played and sent as a level. */
export function OwnActions({ made }: { made?: Made }): VNode {
  const levels = made?.pack.levels ?? [];
  const disabled = levels.length === 0 || !!reading.value;
  const [hosted, setHosted] = useState<Pack>();
  const unproven = levels.find(({ solution }) => !solution);

  /** Acts on the words as they are now, even if the levels on screen are a keystroke behind. */
  const acting = (act: (pack: Pack, slots: Slot[]) => unknown) => async (): Promise<void> => {
    try {
      if (!commitFields()) return;
      const { pack, slots } = made?.from === making.peek() ? made : await madeFrom(making.peek());
      if (pack.levels.length > 0) await act(pack, slots);
    } catch (error) {
      toastError(error);
    }
  };

  return (
    <>
      <div class="actions">
        <p class="own-verdict" role="status">
          {unproven ? t("editor.ownUnproven", { title: unproven.title }) : !disabled && (
            <>
              <CircleCheck size={18} aria-hidden="true" />
              {t("editor.ownReady", { count: levels.length })}
            </>
          )}
        </p>
        {levels.length > 1 && !disabled
          ? (
            <SaveAllButton
              key={made}
              compact="narrow"
              levels={levels}
              save={(index, { level, idempotencyKey }) =>
                saveSlot(made!.slots[index], level, idempotencyKey)}
            />
          )
          : (
            <Button
              compact="narrow"
              icon={Pencil}
              label={t("editor.ownEdit")}
              disabled={disabled}
              onClick={acting(({ levels: [level] }, [slot]) => openSlot(slot, level))}
            />
          )}
        <Button
          compact="narrow"
          icon={PackagePlus}
          label={t("editor.ownToPack")}
          disabled={disabled}
          onClick={acting(gather)}
        />
        <Button
          icon={Download}
          label={t("imports.download")}
          disabled={disabled}
          onClick={acting(download)}
        />
        {hasServer() && (
          <Button
            icon={Users}
            label={t("share.challenge")}
            disabled={disabled}
            onClick={acting((pack) => setHosted(pack))}
          />
        )}
        <Button
          kind="primary"
          icon={Play}
          label={t("app.play")}
          disabled={disabled}
          onClick={acting(play)}
        />
      </div>
      {hosted && (
        <HostDialog
          {...hosted.levels.length > 1 ? { pack: hosted } : { level: hosted.levels[0] }}
          onClose={() => setHosted(undefined)}
        />
      )}
    </>
  );
}

async function play(pack: Pack): Promise<void> {
  if (pack.levels.length > 1) await playPack(pack);
  else location.assign(siteUrl() + await addressOf(pack.levels[0]));
}

function download(pack: Pack): Promise<void> {
  return pack.levels.length > 1 ? downloadPack(pack) : downloadLevel(pack.levels[0]);
}

async function gather({ levels, ...heading }: Pack): Promise<void> {
  await addToPack(levels, heading);
  showDialog(
    <Dialog wide class="browser" title={t("library.pack")} onClose={closeOverlays}>
      <FocusStart />
      <PackBuilder />
    </Dialog>,
  );
}
