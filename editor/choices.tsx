import type { VNode } from "preact";
import { GAME_NAMES } from "../game/level/games.ts";
import { Button } from "../game/ui/controls/button.tsx";
import { gameName } from "../game/ui/words/language.ts";

interface ChoicesProps<T> {
  label: string;
  options: { value: T; label: string }[];
  value: T;
  onChange(value: T): void;
}

/** A row of buttons, of which one is pressed. */
export function Choices<T>({ label, options, value, onChange }: ChoicesProps<T>): VNode {
  return (
    <div class="row choices" role="group" aria-label={label}>
      {options.map((option) => (
        <Button
          key={option.value}
          label={option.label}
          pressed={option.value === value}
          onClick={() => onChange(option.value)}
        />
      ))}
    </div>
  );
}

export function gameOptions(): { value: string; label: string }[] {
  return GAME_NAMES.map((game) => ({ value: game, label: gameName(game) }));
}
