import type { VNode } from "preact";
import type { Level, Wording } from "../../game/core/level.ts";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { TextField } from "../../game/ui/controls/fields.tsx";
import { LANGUAGES, t } from "../../game/ui/words/language.ts";
import type { LevelDocument } from "../document/document.ts";
import { FocusStart } from "../focus_start.tsx";
import { closeOverlays } from "../overlays.ts";

export function TranslationsDialog({ doc }: { doc: LevelDocument }): VNode {
  const level = doc.level.value;
  const names: Record<string, string> = LANGUAGES;
  return (
    <Dialog title={t("editor.translations")} onClose={closeOverlays}>
      <FocusStart />
      <p class="muted">{t("editor.translationsAdvice")}</p>
      {Object.keys({ ...names, ...level.translations }).map((code) => (
        <fieldset key={code} class="stack">
          <legend class="caption">{Object.hasOwn(names, code) ? names[code] : code}</legend>
          {(["title", "description"] as const).map((field) => (
            <TextField
              key={field}
              label={t(`editor.${field}`)}
              value={level.translations?.[code]?.[field] ?? ""}
              placeholder={level[field]}
              multiline={field === "description"}
              maxLength={TEXT_LIMITS[field]}
              onChange={(text, gesture) =>
                doc.edit({ translations: translated(level, code, { [field]: text }) }, gesture)}
            />
          ))}
        </fieldset>
      ))}
    </Dialog>
  );
}

/** Leaves out what is empty, so that a translation that was cleared leaves no trace in the file. */
function translated(level: Level, code: string, change: Wording): Level["translations"] {
  const wording = filled({ ...level.translations?.[code], ...change });
  return filled({ ...level.translations, [code]: wording });
}

function filled<T>(record: Record<string, T | undefined>): Record<string, T> | undefined {
  const entries = Object.entries(record).filter((entry): entry is [string, T] => Boolean(entry[1]));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
