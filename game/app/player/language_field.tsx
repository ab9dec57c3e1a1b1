import type { VNode } from "preact";
import { SelectField } from "../../ui/controls/fields.tsx";
import { chooseLanguage, type Language, language, LANGUAGES, t } from "../../ui/words/language.ts";
import { toastError } from "../../ui/controls/notices.tsx";

const OPTIONS = Object.entries(LANGUAGES).map(([code, label]) => ({
  value: code as Language,
  label,
}));

export function LanguageField(): VNode {
  return (
    <SelectField
      label={t("app.language")}
      value={language.value}
      options={OPTIONS}
      onChange={(next) => chooseLanguage(next).catch(toastError)}
    />
  );
}
