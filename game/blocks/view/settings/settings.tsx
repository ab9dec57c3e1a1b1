import { Undo2 } from "lucide-preact";
import type { VNode } from "preact";
import { message } from "../../../core/message.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { NumberField } from "../../../ui/controls/fields.tsx";
import { toast } from "../../../ui/controls/notices.tsx";
import { useId } from "../../../ui/page/use_id.ts";
import { t } from "../../../ui/words/language.ts";
import { KINDS } from "../../field/pieces.ts";
import { colourOf } from "../drawing/art.ts";
import { KeySettings } from "./key_settings.tsx";
import { PieceIcon } from "../piece_icon.tsx";
import { BACKGROUNDS, changePreferences, DEFAULTS, preferences } from "./preferences.ts";

export function Settings(): VNode {
  const { delay, rate, softRate } = preferences.value;
  return (
    <section class="stack">
      <h3 class="caption">{t("app.blocks")}</h3>
      <BackgroundField />
      <ColoursField />
      <NumberField
        label={t("blocks.repeatDelay")}
        unit="ms"
        min={30}
        max={500}
        value={delay}
        onChange={(delay) => changePreferences({ delay })}
      />
      <NumberField
        label={t("blocks.repeatRate")}
        unit="ms"
        min={0}
        max={200}
        value={rate}
        onChange={(rate) => changePreferences({ rate })}
      />
      <NumberField
        label={t("blocks.softRate")}
        unit="ms"
        min={0}
        max={200}
        value={softRate}
        onChange={(softRate) => changePreferences({ softRate })}
      />
      <p class="muted">{t("blocks.ratesHelp")}</p>
      <KeySettings />
      <Button icon={Undo2} label={t("blocks.reset")} onClick={restoreDefaults} />
    </section>
  );
}

function restoreDefaults(): void {
  const before = preferences.value;
  changePreferences(DEFAULTS);
  toast(message("blocks.wasReset"), {
    action: { label: message("app.undo"), run: () => changePreferences(before) },
  });
}

function BackgroundField(): VNode {
  const id = useId();
  const { background } = preferences.value;
  const names = Object.keys(BACKGROUNDS) as (keyof typeof BACKGROUNDS)[];
  return (
    <div class="field blocks-swatches">
      <label for={id}>{t("blocks.background")}</label>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          style={{ background: BACKGROUNDS[name] }}
          title={t(`blocks.${name}`)}
          aria-pressed={background === BACKGROUNDS[name]}
          onClick={() => changePreferences({ background: BACKGROUNDS[name] })}
        />
      ))}
      <input
        id={id}
        type="color"
        value={background}
        onInput={({ currentTarget }) => changePreferences({ background: currentTarget.value })}
      />
    </div>
  );
}

/** The pieces on the field's colour. Each is the button that changes its own. */
function ColoursField(): VNode {
  const { background, colours } = preferences.value;
  return (
    <>
      <div class="blocks-sample" style={{ background }}>
        {KINDS.map((kind) => (
          <label key={kind}>
            <PieceIcon kind={kind} />
            <input
              type="color"
              aria-label={t("blocks.colourOf", { kind })}
              value={colourOf(kind)}
              onInput={({ currentTarget }) =>
                changePreferences({ colours: { ...colours, [kind]: currentTarget.value } })}
            />
          </label>
        ))}
      </div>
      <p class="muted">{t("blocks.coloursHelp")}</p>
    </>
  );
}
