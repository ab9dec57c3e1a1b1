import { Languages } from "lucide-preact";
import type { VNode } from "preact";
import { MAX_TIME_LIMIT } from "../../game/core/limits.ts";
import { rankOf, RANKS } from "../../game/core/rank.ts";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import {
  DurationField,
  NumberField,
  SelectField,
  TextField,
} from "../../game/ui/controls/fields.tsx";
import { t } from "../../game/ui/words/language.ts";
import { TranslationsDialog } from "../dialogs/translations_dialog.tsx";
import type { LevelDocument } from "../document/document.ts";
import { authorName } from "../document/remix.ts";
import { showDialog } from "../overlays.ts";

export function LimitFields({ doc }: { doc: LevelDocument }): VNode {
  const level = doc.level.value;
  return (
    <section class="panel-section">
      <h2 class="caption">{t("editor.limits")}</h2>
      <DurationField
        label={t("editor.timeLimit")}
        value={level.timeLimit}
        max={MAX_TIME_LIMIT}
        onChange={(timeLimit, gesture) => doc.edit({ timeLimit }, gesture)}
      />
      <NumberField
        label={t("editor.lives")}
        value={level.lives}
        min={1}
        max={99}
        onChange={(lives, gesture) => doc.edit({ lives }, gesture)}
      />
      <SelectField
        label={t("editor.rank")}
        value={rankOf(level)}
        options={RANKS.map((value) => ({ value, label: t(`editor.${value}Rank`) }))}
        onChange={(rank) => doc.edit({ rank: rank === "time" ? rank : undefined })}
      />
    </section>
  );
}

/** The level's author and description. Its title is in the top bar. */
export function AboutFields({ doc }: { doc: LevelDocument }): VNode {
  const level = doc.level.value;
  return (
    <section class="panel-section">
      <h2 class="caption">{t("editor.about")}</h2>
      <TextField
        label={t("editor.author")}
        value={level.author}
        maxLength={TEXT_LIMITS.author}
        onChange={(author, gesture) => doc.edit({ author: authorName.value = author }, gesture)}
      />
      <TextField
        multiline
        label={t("editor.description")}
        value={level.description}
        maxLength={TEXT_LIMITS.description}
        onChange={(description, gesture) => doc.edit({ description }, gesture)}
      />
      <Button
        icon={Languages}
        label={t("editor.translations")}
        onClick={() => showDialog(<TranslationsDialog doc={doc} />)}
      />
    </section>
  );
}
