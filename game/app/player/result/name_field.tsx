import type { VNode } from "preact";
import { NAME_LENGTH } from "../../../library/library.ts";
import { t } from "../../../ui/words/language.ts";
import { playerName } from "../../progress/preferences.ts";

/** The player's name, which score tables and result cards share. */
export function NameField({ required }: { required?: boolean }): VNode {
  return (
    <input
      type="text"
      required={required}
      maxLength={NAME_LENGTH}
      autocomplete="nickname"
      aria-label={t("result.yourName")}
      placeholder={t("result.yourName")}
      value={playerName.value}
      onInput={({ currentTarget }) => playerName.value = currentTarget.value}
    />
  );
}
