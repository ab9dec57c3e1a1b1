/** Generates in any engine, so that engines can be compared. */
import { finish } from "../../game/core/search.ts";
import { GAME_NAMES, loadGenerator } from "../../game/level/games.ts";

/** So many levels of each game with their proofs, wide and upright in turn, ever harder. */
export async function sampleLevels(count: number): Promise<string[]> {
  const generators = await Promise.all(GAME_NAMES.map(loadGenerator));
  return generators.flatMap(({ generate }) =>
    Array.from({ length: count }, (_, seed) => {
      const wishes = { seed, difficulty: 1 + seed * 3 % 5, upright: seed % 2 === 1 };
      return JSON.stringify(finish(generate(wishes)));
    })
  );
}
