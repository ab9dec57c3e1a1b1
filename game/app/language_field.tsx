import type { VNode } from "preact";
import { SelectField } from "../ui/fields.tsx";
import { chooseLanguage, type Language, language, LANGUAGES, t } from "../ui/language.ts";
import { toastError } from "../ui/notices.tsx";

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
