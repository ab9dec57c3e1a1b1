/** Which keys make which moves. Nothing here changes its arguments. */
import { type Command, COMMANDS, MOVES } from "../input/moves.ts";

export interface Key {
  /** The place on the keyboard, as `KeyboardEvent.code` names it. */
  code: string;
  /** What was printed there when the key was chosen. */
  cap: string;
}

/** Each move has a slot for a main key and one for a second key. */
export type Bindings = Record<Command, (Key | null)[]>;

const MODIFIER = /^(Shift|Control|Alt)(Left|Right)$/;

export const DEFAULT_BINDINGS = mapMoves((move) =>
  [0, 1].map((slot) => {
    const code = MOVES[move].codes[slot];
    return code ? { code, cap: code.replace(/^Key/, "").replace(MODIFIER, "$1") } : null;
  })
);

function mapMoves(keysOf: (move: Command) => (Key | null)[]): Bindings {
  return Object.fromEntries(COMMANDS.map((move) => [move, keysOf(move)])) as Bindings;
}

/** Keys stored before a move existed: it gets its usual key, unless another move has that. */
export function completed(stored: Partial<Bindings>): Bindings {
  const taken = Object.values(stored).flat().map((key) => key?.code);
  return mapMoves((move) =>
    stored[move] ?? DEFAULT_BINDINGS[move].map((key) => taken.includes(key?.code) ? null : key)
  );
}

/** The move that has this very key in one of its slots. */
export function ownerOf(bindings: Bindings, code: string | undefined): Command | undefined {
  return COMMANDS.find((move) => bindings[move].some((key) => key && key.code === code));
}

/** For Shift, Control and Alt, the same key on the other side of the keyboard. */
export function twinOf(code: string): string | undefined {
  const [, name, side] = code.match(MODIFIER) ?? [];
  return name && name + (side === "Left" ? "Right" : "Left");
}

/** The move that a key makes. Both Shift keys make the same one, unless each has its own. */
export function moveOf(bindings: Bindings, code: string): Command | undefined {
  return ownerOf(bindings, code) ?? ownerOf(bindings, twinOf(code));
}

export function hasKey(bindings: Bindings, move: Command): boolean {
  return bindings[move].some(Boolean);
}

/** Puts a key in a slot. A slot that had that key gets this slot's old key in exchange. */
export function withKey(
  bindings: Bindings,
  move: Command,
  slot: number,
  key: Key | null,
): Bindings {
  const old = bindings[move][slot];
  return mapMoves((other) =>
    bindings[other].map((bound, index) =>
      other === move && index === slot ? key : key && bound?.code === key.code ? old : bound
    )
  );
}
