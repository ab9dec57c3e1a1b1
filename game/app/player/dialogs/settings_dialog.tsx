import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { SelectField, SwitchField } from "../../../ui/controls/fields.tsx";
import { t } from "../../../ui/words/language.ts";
import { chosenTunes, musicOn, playTune } from "../../../ui/audio/music.ts";
import { soundOn } from "../../../ui/audio/sound.ts";
import type { View } from "../../../ui/view.ts";
import { LanguageField } from "../language_field.tsx";

interface Props {
  game: string;
  view: View;
  onClose(): void;
  children?: ComponentChildren;
}

export function SettingsDialog({ game, view, onClose, children }: Props): VNode {
  const [sampled, setSampled] = useState<number>();
  useEffect(() => {
    if (sampled !== undefined && musicOn.value) return playTune(view.tunes[sampled], true);
  }, [sampled, musicOn.value]);

  return (
    <Dialog title={t("app.settings")} onClose={onClose}>
      <div class="stack">
        <LanguageField />
        <SwitchField
          label={t("app.sound")}
          value={soundOn.value}
          onChange={(on) => soundOn.value = on}
        />
        <SwitchField
          label={t("app.music")}
          value={musicOn.value}
          onChange={(on) => musicOn.value = on}
        />
        <SelectField
          label={t("app.tune")}
          value={chosenTunes.value[game] ?? 0}
          options={view.tunes.map(({ name }, value) => ({ value, label: t(name) }))}
          onChange={(index) => {
            chosenTunes.value = { ...chosenTunes.value, [game]: index };
            setSampled(index);
          }}
        />
      </div>
      {view.Settings && <view.Settings />}
      {children}
    </Dialog>
  );
}
