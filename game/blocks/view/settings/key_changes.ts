/** Changing a key, and what the player must be told about the keys as they are. */
import { type Message, message } from "../../../core/message.ts";
import type { Label } from "../../../messages/catalogue.ts";
import { shortcutsOf } from "../../../ui/input/key_names.ts";
import type { Command } from "../input/moves.ts";
import { hasKey, type Key, ownerOf, withKey } from "./bindings.ts";
import { capOf } from "./key_caps.ts";
import { changePreferences, keyName, keyNames, preferences } from "./preferences.ts";

/** The shortcuts of the player round the board. A move that has one of these keys takes it over. */
const FRAME_KEYS: Record<string, Label | undefined> = {
  P: "app.pause",
  N: "app.sound",
  M: "app.music",
};

const NO_MODIFIERS = { ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

/** Sets a slot, unless that takes another move's only key. Gives what to say of a clash. */
export function bindKey(move: Command, slot: number, key: Key | null): Message | undefined {
  const before = preferences.value.keys;
  const keys = withKey(before, move, slot, key);
  const owner = ownerOf(before, key?.code);
  if (!key || !owner || owner === move) return void changePreferences({ keys });
  const clash = { key: keyName(key), action: message(`blocks.${owner}`) };
  if (!hasKey(keys, owner)) return message("blocks.onlyKey", clash);
  changePreferences({ keys });
  return message("blocks.keyMoved", { ...clash, keys: keyNames(owner).join(" · ") });
}

/** Whether a move has no key, and which of the frame's shortcuts it takes over. */
export function keyWarnings(move: Command): Message[] {
  const { keys } = preferences.value;
  if (!hasKey(keys, move)) return [message("blocks.noKey")];
  return keys[move].flatMap((key) => {
    if (!key) return [];
    const [shortcut] = shortcutsOf({ ...NO_MODIFIERS, code: key.code, key: capOf(key) });
    const lost = FRAME_KEYS[shortcut];
    if (!lost) return [];
    return lost === "app.pause"
      ? message("blocks.takesPauseKey", { key: keyName(key) })
      : message("blocks.takesKey", { key: keyName(key), action: { key: lost } });
  });
}
