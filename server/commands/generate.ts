/** `generate GAME [--seed N] [--difficulty 1..5] [--count N]`: a new level a line, with its proof. */
import { EASIEST, HARDEST } from "../../game/core/generator.ts";
import { message } from "../../game/core/message.ts";
import { MAX_SEED } from "../../game/core/random.ts";
import { GAME_NAMES } from "../../game/level/games.ts";
import { generateLevel, USUAL_WISHES } from "../../game/level/generate.ts";
import { shown, toJson } from "../../game/level/text/quoting.ts";
import { ALL_WELL } from "../exit_status.ts";
import { type Call, runCommand, WrongCall } from "./command.ts";

const WHOLE = /^\d+$/;
const DECIMAL = /^\d+(\.\d+)?$/;
const MOST_LEVELS = 100_000;

export default function generate(args: string[]): Promise<number> {
  const nameAGame = message("imports.nameAGame", { names: GAME_NAMES.join(", ") });
  return runCommand(args, {
    help: message("imports.helpGenerate"),
    options: {
      seed: { type: "string" },
      difficulty: { type: "string" },
      count: { type: "string" },
      upright: { type: "boolean" },
    },
    askForOne: nameAGame,
    async run({ paths: [game], flags }): Promise<number> {
      if (!GAME_NAMES.includes(game)) throw new WrongCall(nameAGame);
      const { seed, difficulty, count } = numbersOf(flags);
      for (let made = 0; made < count; made++) {
        const next = (seed + made) % (MAX_SEED + 1);
        const wishes = { seed: next, difficulty, upright: flags.upright === true };
        console.log(toJson(await generateLevel(game, wishes)));
      }
      return ALL_WELL;
    },
  });
}

function numbersOf(flags: Call["flags"]): { seed: number; difficulty: number; count: number } {
  const { seed = USUAL_WISHES.seed, difficulty = USUAL_WISHES.difficulty, count = 1 } = flags;
  return {
    seed: numberIn(seed, WHOLE, [0, MAX_SEED], "imports.allowSeed"),
    difficulty: numberIn(difficulty, DECIMAL, [EASIEST, HARDEST], "imports.allowDifficulty"),
    count: numberIn(count, WHOLE, [1, MOST_LEVELS], "imports.allowCount"),
  };
}

function numberIn(
  given: unknown,
  form: RegExp,
  [min, max]: [number, number],
  expected: `imports.allow${"Seed" | "Difficulty" | "Count"}`,
): number {
  const written = String(given);
  if (form.test(written) && +written >= min && +written <= max) return +written;
  const allowed = message(expected, { max: `${max}` });
  throw new WrongCall(message("files.expected", { found: shown(written), allowed }));
}
