/** What a page and the server tell each other about a challenge: see `docs/challenge-api.md`. */
import type { Level, Pack } from "../../core/level.ts";
import type { Proof } from "../../core/moves.ts";

/** Without 0 and O, 1, I and L, 2 and Z, 5 and S, 8 and B, or U beside V; and it spells no words. */
export const CODE_ALPHABET = "34679CDFGHJKMNPQRTVWXY";
export const CODE_LENGTH = 6;
export const MOST_PLAYERS = 200;
/** A challenge is deleted this long after it was last used. */
export const KEPT_DAYS = 180;
export const COUNTDOWN_MS = 4000;

/** A code as it was typed, in capitals and without spaces or dashes. */
export function plainCode(typed: string): string {
  return typed.normalize("NFKC").toUpperCase().replace(/[\s-]/g, "");
}

export type NewChallenge = ({ level: Level } | { pack: Pack }) & {
  seed?: number;
  live?: boolean;
  /** Whether its first attempt is shown to everybody, as a ghost to beat. */
  dare?: boolean;
};

export interface Hosting {
  code: string;
  hostKey: string;
}

export interface Seat {
  id: string;
  playerKey: string;
}

/** All that changes about a challenge, but for its players. Dates are ISO 8601. */
export interface ChallengeStatus {
  /** The index of the level that a live race has come to; `null` in the lobby. */
  round: number | null;
  /** When that round starts or started. */
  startsAt: string | null;
  closed: boolean;
  /** The code of the rematch, where the same host key and seats work. */
  rematch: string | null;
  /** The server's clock, for a page to count down by. */
  now: string;
}

export interface Challenge extends ChallengeStatus {
  title: string;
  levels: Level[];
  seed: number;
  live: boolean;
  /** When it will be deleted, unless it is used before. */
  expires: string;
  /** A dare's first attempt. Its level and seed are the challenge's. */
  ghost?: { id: string; name: string; level: number; proof: Proof };
}

export interface AttemptResult {
  outcome: "won" | "lost";
  score: number;
}

/** A player's best attempt at a level. */
export interface LevelResult extends AttemptResult {
  level: number;
  /** Milliseconds: of play or, in a live race, from the round's start by the server's clock. */
  time: number;
}

export interface Standing {
  id: string;
  name: string;
  /** How many levels were won. */
  won: number;
  score: number;
  time: number;
  attempts: number;
  /** For each level that was tried. */
  levels: LevelResult[];
}

/** Best first. */
export interface Standings extends ChallengeStatus {
  players: Standing[];
}

export interface AttemptEntry extends LevelResult {
  id: string;
  /** The player's id. */
  player: string;
  name: string;
  date: string;
}

export interface Results {
  /** Oldest first. */
  attempts: AttemptEntry[];
  /** The faces that were wrongly picked together, commonest first. */
  misses: CountedPair[];
  /** The level's own pairs that those faces belong to, most missed first. */
  missedPairs: CountedPair[];
}

export interface CountedPair {
  a: string;
  b: string;
  count: number;
}

export interface Progress {
  level: number;
  /** From 0 to 1. */
  progress: number;
  score: number;
}

/** The server-sent events, by name. */
export interface ChallengeEvents {
  /** First on each connection, and soon after every change, so it alone keeps a page up to date. */
  standings: Standings;
  joined: { id: string; name: string };
  start: ChallengeStatus;
  /** The latest word from each player who has reported since the last such event. */
  progress: { players: (Progress & { id: string; name: string })[] };
  /** The challenge was deleted, and the stream ends. */
  gone: Record<string, never>;
}
