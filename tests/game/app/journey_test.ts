import assert from "node:assert/strict";
import { afterStage, type Ending, newJourney, wishesFor } from "../../../game/app/journey/rules.ts";
import { type Journey, journeys } from "../../../game/app/journey/saved.ts";
import { freshStage } from "../../../game/app/journey/stages.ts";
import { importProgress, progressText } from "../../../game/app/progress/progress_file.ts";
import blocksResult from "../../../game/blocks/view/result.ts";
import type { Wishes } from "../../../game/core/generator.ts";
import { proofFault } from "../../../game/core/replay.ts";
import { finish } from "../../../game/core/search.ts";
import { loadGame, loadGenerator } from "../../../game/level/games.ts";
import { levelFrom } from "../../../game/level/read.ts";
import { journeyHelp } from "../../../game/link/view/review/journey_help.ts";
import { thingIn } from "../../../game/messages/phrase.ts";
import { useStorage } from "../../support/stand_ins/fake_storage.ts";

const NONE = { hints: 0, shuffles: 0 };

function ended(journey: Journey, ending: Partial<Ending> = {}): Journey {
  const { stage, lives, hints, shuffles } = journey;
  const usual = {
    likeness: { key: `${stage}`, motif: "Owl" },
    stars: 3,
    lives,
    score: 100,
    earned: NONE,
  };
  return afterStage(
    journey,
    { outcome: "won", left: { hints, shuffles }, ...usual, ...ending },
    true,
  );
}

function at(stage: number): Journey {
  return stage === 1 ? newJourney(7, false) : ended(at(stage - 1));
}

Deno.test("lives, score and help carry over, and a new place gives a life", () => {
  const second = ended(at(1), { lives: 3, score: 250, earned: { hints: 2, shuffles: 9 } });
  assert.partialDeepStrictEqual(second, { stage: 2, lives: 3, score: 250, hints: 2, shuffles: 3 });
  const third = ended(second, { left: { hints: 1, shuffles: 0 }, earned: { ...NONE, hints: 1 } });
  assert.partialDeepStrictEqual(third, { stage: 3, lives: 3, score: 350, hints: 2, shuffles: 0 });
  assert.equal(ended(third).lives, 4);
  assert.equal(at(20).lives, 6);
});

Deno.test("a lost stage costs a life and earns nothing, and the best outlives the journey", () => {
  const setBack = ended(at(3), { outcome: "lost", lives: 4, earned: { hints: 1, shuffles: 1 } });
  assert.partialDeepStrictEqual(setBack, { stage: 3, lives: 3, score: 200, hints: 0 });
  for (const lives of [0, 1]) assert.equal(ended(setBack, { outcome: "lost", lives }).lives, 0);
  assert.deepEqual(ended(newJourney(8, false, setBack)).best, { stage: 3, score: 200 });
});

Deno.test("each of fifty stages is harder than the one before", () => {
  const climb = Array.from({ length: 50 }, (_, index) => wishesFor(1, index + 1, true).difficulty);
  assert.ok(climb.every((it, index) => it > (climb[index - 1] ?? 0.99) && it <= 5));
});

Deno.test("a level that was played never comes again, nor its motif soon if there is another", async () => {
  const secondOf = async (fieldsOf: (seed: number) => object) => {
    const generate = async ({ seed }: Wishes) =>
      (await levelFrom({ game: "link", author: `${seed}`, ...fieldsOf(seed) })).level;
    const maker = { generate, motifOf: thingIn };
    const first = await freshStage(maker, wishesFor(1, 1, true), []);
    return (await freshStage(maker, wishesFor(1, 2, true), [first.likeness])).level.author;
  };
  const fresh = (seed: number) => ["AA".repeat(seed)];
  assert.equal(await secondOf((n) => ({ title: `No ${n}`, board: fresh(n < 9 ? 1 : 2) })), "9");
  assert.equal(
    await secondOf((n) => ({ title: `${n} ${n < 3 ? "Owl" : "Key"}`, board: fresh(n) })),
    "3",
  );
  assert.equal(await secondOf((n) => ({ title: "Jade Owl", board: fresh(n) })), "6");
});

Deno.test("a Blocks wall does not come again in other colours, mirrored, or with other pieces", async () => {
  const puzzles = [
    { board: ["T.##", "#..."], pieces: "T" },
    { board: ["S.LL", "Z..."], pieces: "T" },
    { board: ["##.T", "...#"], pieces: "T" },
    { board: ["T.##", "#..."], pieces: "LJ" },
    { board: ["T#.#", "#..."], pieces: "T" },
  ];
  const generate = async ({ seed }: Wishes) =>
    (await levelFrom({ game: "blocks", title: `No ${seed}`, size: [4, 8], ...puzzles[seed] }))
      .level;
  const maker = { ...blocksResult, generate };
  const first = await freshStage(maker, wishesFor(0, 1, true), []);
  const second = await freshStage(maker, wishesFor(0, 2, true), [first.likeness]);
  assert.equal(second.level.title, "No 4");
});

Deno.test("ten Link stages can each be won on the last life, with the help that is carried", async () => {
  const [game, generator] = [await loadGame("link"), await loadGenerator("link")];
  const generate = (wishes: Wishes) => Promise.resolve(finish(generator.generate(wishes)));
  for (let stage = 1; stage <= 10; stage++) {
    const { level } = await freshStage({ generate }, wishesFor(5, stage, stage % 2 === 0), []);
    const played = { ...journeyHelp.give(level, { hints: 5, shuffles: 3 }), lives: 1 };
    assert.equal(proofFault(game, played, level.solution!), undefined);
  }
});

Deno.test("combos earn help, but not by undoing and matching again", () => {
  /** `m` is a match, `u` an undo and `h` a hint, a second apart; a space is a long wait. */
  const earned = (script: string) => {
    let t = 0;
    const moves = [...script].flatMap((letter) => {
      t += letter === " " ? 5000 : 1000;
      return letter === " " ? [] : [{ t, do: { m: "match", u: "undo", h: "hint" }[letter] }];
    });
    return Object.values(journeyHelp.earned({ moves })).join();
  };
  assert.deepEqual(
    ["mm mm", "mmm", "mmhm", "mmmmmmmmm", "mmm mmmmm", "mmmuuummm", "mmummmm"].map(earned),
    ["0,0", "1,0", "0,0", "1,1", "2,1", "1,0", "1,0"],
  );
});

Deno.test("a progress file carries journeys, and an import keeps the one that is further", async () => {
  useStorage("localStorage");
  const game = { key: "a", relaxed: false, proof: { format: 1, seed: 1, moves: [], deal: ["AA"] } };
  journeys.put({ link: { ...at(5), game }, blocks: at(2), ricochet: { ...at(9), lives: 0 } });
  const [text, sent] = [progressText(), journeys.get("link")];

  useStorage("localStorage");
  journeys.put({ link: at(3), blocks: at(4), ricochet: at(2) });
  await assert.rejects(
    importProgress(text.replace('"lives":0', '"lives":-1')),
    ({ reason }) => reason.params.field === "journeys.ricochet.lives",
  );
  assert.equal(journeys.get("link")!.stage, 3);
  await importProgress(text);
  assert.deepEqual(journeys.get("link"), sent);
  assert.equal(journeys.get("blocks")!.stage, 4);
  assert.partialDeepStrictEqual(journeys.get("ricochet"), { stage: 2, best: { stage: 9 } });
});
