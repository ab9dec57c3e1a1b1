import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { SelectField, SwitchField } from "../../../ui/controls/fields.tsx";
import { t } from "../../../ui/words/language.ts";
import { chosenTunes, musicOn } from "../../../ui/audio/music.ts";
import { soundOn } from "../../../ui/audio/sound.ts";
import { useAsync } from "../../../ui/page/use_async.ts";
import type { TuneChoice, View } from "../../../ui/view.ts";
import { loadLaterStyles } from "../../later_styles.ts";
import { LanguageField } from "../language_field.tsx";
import { playMusic } from "../soundtrack.ts";

/** In the list of tunes, the choice that leaves the tune to each level. */
const LEVELS_OWN = -1;

interface Props {
  game: string;
  view: View;
  onClose(): void;
  children?: ComponentChildren;
}

export function SettingsDialog({ game, view, onClose, children }: Props): VNode {
  const styles = useAsync(loadLaterStyles, []);
  const [sampled, setSampled] = useState<TuneChoice>();
  useEffect(() => {
    if (sampled && musicOn.value) return playMusic(sampled);
  }, [sampled, musicOn.value]);

  const { [game]: chosen, ...ofOtherGames } = chosenTunes.value;
  const tunes = view.tunes.map(({ name }, value) => ({ value, label: t(name) }));
  if (view.tuneFor) tunes.unshift({ value: LEVELS_OWN, label: t("looks.tuneOfPlace") });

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
          value={view.tunes[chosen] ? chosen : tunes[0].value}
          options={tunes}
          onChange={(index) => {
            chosenTunes.value = index === LEVELS_OWN
              ? ofOtherGames
              : { ...ofOtherGames, [game]: index };
            setSampled(view.tunes[index]);
          }}
        />
      </div>
      {view.Settings && (styles.value || styles.failure) && <view.Settings />}
      {children}
    </Dialog>
  );
}
