/**
 * The games that can be gone back to. The browser keeps one paused game for each level, and sets
 * aside any that a new game displaces. A tab also keeps its own latest games, finished ones too,
 * so a reload finds them whatever other tabs did.
 */
import type { Proof } from "../../core/moves.ts";
import type { Placing } from "../../library/library.ts";
import { askToKeepStorage } from "../../ui/page/storage.ts";
import type { Session } from "../../ui/session.ts";
import type { RecordStore } from "./record_store.ts";
import { addressKey, addResults, type Filed, markOf, scoreStands } from "./results.ts";
import { createGameStore, type StoredGame, storedGameOf, whenPlayed } from "./stored_game.ts";
import type { Level } from "../../core/level.ts";

export interface KeptGame extends StoredGame {
  href: string;
  relaxed: boolean;
}

interface TabGame extends KeptGame {
  /** The `id` of the visit that it was played in. */
  visit: number;
  /** Its entry on the score table. */
  placing?: Placing;
}

/** One entry of the tab's history at a level. A reload, Back and Forward return to the same one. */
export interface Visit {
  id: number;
  /** Whether it is to start a new game even if the level has a paused one. */
  anew?: boolean;
}

/** Keyed by `addressKey`, as a tab's games are. */
export const pausedGames: RecordStore<KeptGame> = createGameStore(
  "paused",
  () => localStorage,
  100,
);
const setAside = createGameStore<KeptGame>("aside", () => localStorage, 20);
const tabGames = createGameStore<TabGame>("tab", () => sessionStorage, 20);

/** A level of photos would push every other game out of the store. Its address gives them again. */
export function withoutPictures(level: Level): Level {
  return JSON.parse(JSON.stringify(level, (key, value) => key === "picture" ? undefined : value));
}

export function pausedGameAt(href: string): KeptGame | undefined {
  return pausedGames.get(addressKey(href));
}

/** The visit's own game, unless another tab has played it on; otherwise the level's paused one. */
export function gameToResume(href: string, visit: Visit): KeptGame | undefined {
  const paused = pausedGameAt(href);
  const own = tabGames.get(addressKey(href));
  if (own?.visit !== visit.id) return visit.anew ? undefined : paused;
  return paused && hasMoves(own.replay) && continues(paused.replay, own.replay) ? paused : own;
}

/** Drops a stored game that cannot be resumed. Another game of the same level stays. */
export function forgetGame(href: string, replay: Proof): void {
  removeIfPartOf(pausedGames, href, replay);
  removeIfPartOf(tabGames, href, replay);
}

/** Stores a session's game as it goes, and its result at the end. Returns the way to stop. */
export function keepProgress(
  session: Session,
  { href, key }: Filed,
  visit: Visit,
  relaxed: boolean,
): () => void {
  const { run, state } = session;
  const address = addressKey(href);
  const before = pausedGameAt(href);
  // A page opens on the level's paused game, so a new one means that the player chose Restart.
  const hasSeenIt = !visit.anew || tabGames.get(address)?.visit === visit.id;
  const givenUp = hasSeenIt ? before : undefined;

  function keepForTab(): KeptGame {
    const { at, replay } = storedGameOf(run);
    const game = { at, replay: { ...replay, level: withoutPictures(replay.level) }, href, relaxed };
    tabGames.put({ [address]: { ...game, visit: visit.id } });
    return game;
  }

  function keep(): void {
    const game = keepForTab();
    const moved = hasMoves(game.replay);
    // A game with a move takes the place of the one given up, even if it ends at that move.
    if (givenUp && moved) removeIfPartOf(pausedGames, href, givenUp.replay);
    if (state.outcome === "playing") {
      if (moved) pause(game);
    } else {
      removeIfPartOf(pausedGames, href, game.replay);
      bringBack(href, game.replay);
      if (scoreStands(run)) {
        const stars = state.outcome === "won" ? run.game.stars(state) : 0;
        addResults({ [key]: { stars, ...markOf(run, relaxed), at: game.at } });
      }
    }
    // Firefox puts the question to the player, which must not happen in mid-play.
    if (moved && session.phase.peek() !== "running") askToKeepStorage();
  }

  if (state.outcome === "playing" && run.moves.length > 0) {
    // A resumed game is this tab's from now on, and the level's if that has no other.
    const game = keepForTab();
    if (!before) pausedGames.put({ [address]: game });
  }
  return whenPlayed(session, keep);
}

/** Makes a game its level's paused one. Another game that is there is set aside. */
function pause(game: KeptGame): void {
  const address = addressKey(game.href);
  const other = pausedGames.get(address);
  if (other && !continues(game.replay, other.replay)) {
    dropSetAside(game.href, game.replay);
    setAside.put({ [`${address}.${other.replay.seed}.${other.at}`]: other });
  }
  pausedGames.put({ [address]: game });
}

/** Once `finished` is over, the game that was last set aside at its address is the paused one again. */
function bringBack(href: string, finished: Proof): void {
  dropSetAside(href, finished);
  const [key, game] = setAside.list().find(([, game]) => game.href === href) ?? [];
  if (!key || !game || pausedGameAt(href)) return;
  if (pausedGames.put({ [addressKey(href)]: game })) setAside.remove(key);
}

/** Drops the earlier states of a game that has been played on. */
function dropSetAside(href: string, replay: Proof): void {
  for (const [key, game] of setAside.list()) {
    if (game.href === href && continues(replay, game.replay)) setAside.remove(key);
  }
}

/** Where the game that this tab last finished at an address stands on its score table. */
export function placingAt(href: string): Placing | undefined {
  return tabGames.get(addressKey(href))?.placing;
}

export function forgetPlacing(href: string, scoreId: string): void {
  const own = tabGames.get(addressKey(href));
  if (own?.placing?.id === scoreId) {
    tabGames.put({ [addressKey(href)]: { ...own, placing: undefined } });
  }
}

export function notePlacing(href: string, replay: Proof, placing: Placing): void {
  const own = tabGames.get(addressKey(href));
  if (own && continues(own.replay, replay)) {
    tabGames.put({ [addressKey(href)]: { ...own, placing } });
  }
}

function removeIfPartOf(store: RecordStore<KeptGame>, href: string, replay: Proof): void {
  const stored = store.get(addressKey(href));
  if (stored && continues(replay, stored.replay)) store.remove(addressKey(href));
}

function hasMoves({ moves }: Proof): boolean {
  return moves.some((move) => move.do !== "end");
}

/** Whether `later` is the game `earlier`, as it was or played on. */
function continues(later: Proof, earlier: Proof): boolean {
  return later.seed === earlier.seed && (later.duration ?? 0) >= (earlier.duration ?? 0) &&
    JSON.stringify(later.moves.slice(0, earlier.moves.length)) === JSON.stringify(earlier.moves);
}
