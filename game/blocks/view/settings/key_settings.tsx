import { Fragment, type VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../../ui/words/language.ts";
import { type ActionName, ACTIONS } from "../../types.ts";
import { bindKey, keyName, keyOf, preferences } from "./preferences.ts";

/** Keys that stay with the page: they leave the button as it was. */
const RESERVED = ["Escape", "Tab", "Meta"];

export function KeySettings(): VNode {
  return (
    <>
      <p class="muted">{t("blocks.keysHelp")}</p>
      <div class="blocks-keys">
        {ACTIONS.map((action) => (
          <Fragment key={action}>
            <span>{t(`blocks.${action}`)}</span>
            <KeyButton action={action} slot={0} />
            <KeyButton action={action} slot={1} />
          </Fragment>
        ))}
      </div>
    </>
  );
}

function KeyButton({ action, slot }: { action: ActionName; slot: number }): VNode {
  const [listening, setListening] = useState(false);
  const key = preferences.value.keys[action][slot];
  const name = key ? keyName(key) : t("app.none");
  const shown = listening ? t("blocks.pressKey") : name;

  function onKeyDown(event: KeyboardEvent): void {
    if (!listening) return;
    if (event.key !== "Tab") event.preventDefault();
    if (event.repeat || !event.code) return;
    setListening(false);
    if (RESERVED.includes(event.key)) return;
    bindKey(action, slot, event.key === "Backspace" ? null : keyOf(event));
  }

  return (
    <button
      type="button"
      class={`button ${key || listening ? "" : "muted"}`}
      aria-pressed={listening}
      aria-label={t(slot ? "blocks.secondKey" : "blocks.mainKey", {
        action: t(`blocks.${action}`),
        key: shown,
      })}
      onClick={({ currentTarget }) => {
        // Safari does not focus a button that is clicked.
        currentTarget.focus();
        setListening(true);
      }}
      onKeyDown={onKeyDown}
      onBlur={() => setListening(false)}
    >
      <span class="clipped">{shown}</span>
    </button>
  );
}
