/**
 * Has the worker make levels, and keeps the latest. So one made ahead is there when its stage comes,
 * a reload need not wait, and a new release does not change the board under a game in progress.
 */
import type { Wishes } from "../../core/generator.ts";
import type { Level } from "../../core/level.ts";
import { ask } from "../../ui/solving/ask.ts";
import { createRecordStore, type Dated } from "../progress/record_store.ts";
import type { Generate } from "./stages.ts";

const made = createRecordStore<Dated & { level: Level }>({
  name: "stage",
  storage: () => localStorage,
  limits: { records: 24, characters: 300_000 },
  isWhole: ({ level }) => Boolean(level.solution),
});
const making = new Map<string, Promise<Level>>();

export function generatorFor(game: string): Generate {
  async function make(wishes: Wishes, name: string): Promise<Level> {
    const level = await ask(game).generate(wishes);
    made.put({ [name]: { at: Date.now(), level } });
    return level;
  }

  return async (wishes) => {
    const name = [game, wishes.seed, wishes.stage, wishes.upright].join();
    const kept = made.get(name);
    if (kept) return kept.level;
    if (!making.has(name)) making.set(name, make(wishes, name).finally(() => making.delete(name)));
    return await making.get(name)!;
  };
}
