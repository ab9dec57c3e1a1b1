import { Grid3x3 } from "lucide-preact";
import type { VNode } from "preact";
import { LevelPicture } from "../../game/app/picture.tsx";
import { formatClock } from "../../game/core/clock.ts";
import type { OpenOptions } from "../../game/level/opened.ts";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { SwitchField, TextField } from "../../game/ui/controls/fields.tsx";
import { toastError } from "../../game/ui/controls/notices.tsx";
import { useAsync, useLatest } from "../../game/ui/page/use_async.ts";
import { say, t } from "../../game/ui/words/language.ts";
import { FocusStart } from "../focus_start.tsx";
import { ImportDialog } from "../incoming/import_dialog.tsx";
import { readText } from "../incoming/reading.ts";
import { Remarks } from "../incoming/remarks.tsx";
import { Card } from "../library/card.tsx";
import { PagedCards } from "../library/pager.tsx";
import { closeOverlays, dialog, showDialog } from "../overlays.ts";
import { pause } from "../pause.ts";
import { Pending } from "../pending.tsx";
import { type Made, madeFrom } from "./made.ts";
import { change, fileNotes, making, startMaking } from "./making.ts";
import { OwnActions } from "./own_actions.tsx";
import { PhotoStrip } from "./photo_strip.tsx";
import { WordsBox } from "./words_box.tsx";
import { openSlot } from "./offshoots.ts";

const TYPING_PAUSE_MS = 150;

export function isMaking(): boolean {
  return dialog.peek()?.type === OwnDialog;
}

/** Opens the dialog with nothing in it, unless it is open: then more words or photos join it. */
export function openMaking(): void {
  if (isMaking()) return;
  startMaking();
  showDialog(<OwnDialog />);
}

/** A word list and photos, beside the levels that they make. */
function OwnDialog(): VNode {
  const now = making.value;
  const { value: current, failure } = useAsync(async (signal): Promise<Made> => {
    if (made) await pause(TYPING_PAUSE_MS, signal);
    return madeFrom(now, signal);
  }, [now]);
  // The last levels stay on screen while the next are made, so that typing does not flicker.
  const made = useLatest(current);
  return (
    <Dialog wide class="own" title={t("editor.ownHeading")} onClose={closeOverlays}>
      <FocusStart />
      <div class="columns">
        <div class="stack">
          <WordsBox words={now.words} onChange={(words) => change({ words })} />
          {made?.keepsFirstRow !== undefined && (
            <div class="row spread list-choices">
              <SwitchField
                label={t("editor.ownHasHeader")}
                value={!(now.keepsFirstRow ?? made.keepsFirstRow)}
                onChange={(isHeader) => change({ keepsFirstRow: !isHeader })}
              />
              {now.photos.length === 0 && (
                <Button
                  kind="quiet"
                  icon={Grid3x3}
                  label={t("imports.readAsGrid")}
                  onClick={() => showAsGrid().catch(toastError)}
                />
              )}
            </div>
          )}
          <PhotoStrip />
        </div>
        <div class="stack">
          <TextField
            label={t("editor.title")}
            value={now.title}
            placeholder={made?.pack.title}
            maxLength={TEXT_LIMITS.title}
            onChange={(title) => change({ title })}
          />
          <Remarks
            title={t("editor.leftOut")}
            remarks={[...fileNotes.value, ...made?.leftOut ?? []]}
          />
          {made && !failure ? <Levels {...made} /> : <Pending failure={failure} />}
        </div>
      </div>
      <OwnActions made={made} />
    </Dialog>
  );
}

function Levels({ pack, contents, slots }: Made): VNode {
  return (
    <PagedCards
      items={pack.levels}
      empty={t("editor.ownNothingYet")}
      card={(level, index) => (
        <Card
          key={index}
          title={level.title}
          picture={<LevelPicture level={level} />}
          details={[say(contents[index]), formatClock(level.timeLimit)]}
          onOpen={() => openSlot(slots[index], level)}
        />
      )}
    />
  );
}

async function showAsGrid(): Promise<void> {
  const read = (choices?: OpenOptions) =>
    readText(making.peek().words, { ...choices, readAs: "grid" });
  const opened = await read();
  if (opened.kind !== "level") return;
  const first = { ...opened, imported: opened.imported! };
  showDialog(
    <ImportDialog first={first} read={read} readAsWords={() => showDialog(<OwnDialog />)} />,
  );
}
