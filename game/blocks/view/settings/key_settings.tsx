import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../../../core/message.ts";
import { say, t } from "../../../ui/words/language.ts";
import { type Command, COMMANDS } from "../input/moves.ts";
import type { Bindings, Key } from "./bindings.ts";
import { keyOf, useKeyCaps } from "./key_caps.ts";
import { bindKey, keyWarnings } from "./key_changes.ts";
import { keyName, preferences } from "./preferences.ts";

/** Keys that stay with the page: they leave the button as it was. */
const RESERVED = ["Escape", "Tab", "Meta"];

export function KeySettings(): VNode {
  useKeyCaps();
  // What was said of the last change holds only for the bindings that it left.
  const [last, setLast] = useState<{ move: Command; keys: Bindings; said?: Message }>();
  const saidOf = (move: Command): Message[] =>
    last?.said && last.move === move && last.keys === preferences.value.keys ? [last.said] : [];

  function bind(move: Command, slot: number, key: Key | null): void {
    const said = bindKey(move, slot, key);
    setLast({ move, said, keys: preferences.value.keys });
  }

  return (
    <>
      <p class="muted">{t("blocks.keysHelp")}</p>
      <div class="blocks-keys">
        {COMMANDS.map((move) => (
          <div key={move}>
            <span>{t(`blocks.${move}`)}</span>
            {[0, 1].map((slot) => (
              <KeyButton
                key={slot}
                {...{ move, slot }}
                onKey={(key) => bind(move, slot, key)}
              />
            ))}
            <p role="status">{[...saidOf(move), ...keyWarnings(move)].map(say).join(" ")}</p>
          </div>
        ))}
      </div>
    </>
  );
}

interface KeyButtonProps {
  move: Command;
  slot: number;
  onKey(key: Key | null): void;
}

function KeyButton({ move, slot, onKey }: KeyButtonProps): VNode {
  const [listening, setListening] = useState(false);
  const key = preferences.value.keys[move][slot];
  const name = key ? keyName(key) : t("app.none");
  const shown = listening ? t("blocks.pressKey") : name;

  function onKeyDown(event: KeyboardEvent): void {
    if (!listening) return;
    if (event.key !== "Tab") event.preventDefault();
    if (event.repeat || !event.code) return;
    setListening(false);
    if (!RESERVED.includes(event.key)) onKey(event.key === "Backspace" ? null : keyOf(event));
  }

  return (
    <button
      type="button"
      class={`button ${key || listening ? "" : "muted"}`}
      aria-pressed={listening}
      aria-label={t(slot ? "blocks.secondKey" : "blocks.mainKey", {
        action: t(`blocks.${move}`),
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
