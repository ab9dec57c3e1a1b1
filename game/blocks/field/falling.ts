/** The piece in play: gravity, the player's moves, and the delay before it locks. */
import { STEPS_PER_SECOND } from "../../core/clock.ts";
import { type Field, shifted } from "./field.ts";
import { bottomOf, type Piece } from "./pieces.ts";

export interface Falling {
  piece: Piece;
  /** The kick of the turn that brought it here; absent once it has moved in any other way. */
  kick?: number;
  /** Steps gathered towards the next row of its fall. */
  gravity: number;
  /** Steps until it locks; absent while that delay is not running. */
  lockIn?: number;
  /** How often the delay has been restarted since it reached `lowestRow`. */
  restarts: number;
  lowestRow: number;
}

export const LOCK_STEPS = STEPS_PER_SECOND / 2;
const MAX_RESTARTS = 15;

/** By this speed a piece crosses the tallest field in one step; far past it the formula fails. */
const TOP_SPEED = 25;

export function stepsPerRow(speed: number): number {
  const power = Math.min(speed, TOP_SPEED) - 1;
  let seconds = 1;
  for (let count = 0; count < power; count++) seconds *= 0.8 - 0.007 * power;
  return seconds * STEPS_PER_SECOND;
}

export function startFalling(field: Field, piece: Piece): Falling {
  const falling = { piece, gravity: 0, restarts: 0, lowestRow: Infinity };
  arrive(falling, field, piece);
  return falling;
}

function isResting(field: Field, piece: Piece): boolean {
  return !shifted(field, piece, 0, -1);
}

/** Whether its delay ran out while it was in the air, so that it locks as soon as it lands. */
export function isOverdue({ lockIn }: Falling): boolean {
  return lockIn !== undefined && lockIn <= 0;
}

/** The player slid or turned the piece to `piece`. */
export function steer(falling: Falling, field: Field, piece: Piece, kick?: number): void {
  // With no restart left the delay runs on, even in the air.
  if (falling.lockIn !== undefined && falling.restarts < MAX_RESTARTS) {
    falling.restarts++;
    falling.lockIn = undefined;
  }
  arrive(falling, field, piece, kick);
}

/** Lets the piece down a row, and tells whether there was room. */
export function lower(falling: Falling, field: Field): boolean {
  const piece = shifted(field, falling.piece, 0, -1);
  if (piece) arrive(falling, field, piece);
  return piece !== undefined;
}

/** Takes one step, and tells whether the piece locks. */
export function fall(falling: Falling, field: Field, speed: number): boolean {
  if (falling.lockIn !== undefined) falling.lockIn--;
  const rowSteps = stepsPerRow(speed);
  falling.gravity++;
  while (falling.gravity >= rowSteps && lower(falling, field)) falling.gravity -= rowSteps;
  if (!isResting(field, falling.piece)) return false;
  falling.gravity = 0;
  return isOverdue(falling);
}

function arrive(falling: Falling, field: Field, piece: Piece, kick?: number): void {
  falling.piece = piece;
  falling.kick = kick;
  const bottom = bottomOf(piece);
  if (bottom < falling.lowestRow) {
    falling.lowestRow = bottom;
    falling.restarts = 0;
    falling.lockIn = undefined;
  }
  if (isResting(field, piece)) falling.lockIn ??= LOCK_STEPS;
}
