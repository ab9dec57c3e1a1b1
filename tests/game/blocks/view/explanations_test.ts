import assert from "node:assert/strict";
import { tipFor } from "../../../../game/blocks/view/lesson.ts";
import { resultNotes } from "../../../../game/blocks/view/result.ts";
import { loadMessages, say } from "../../../../game/ui/words/language.ts";
import firstLevel from "../../../../levels/blocks-1-foundations/first-brick.json" with {
  type: "json",
};
import { playBlocks } from "../../../support/grids/blocks.ts";

await loadMessages("blocks");

Deno.test("the lesson says to drop the square only while it is over the gap", () => {
  const tips = {
    "": "blocks.tipSlide",
    "left": "blocks.tipSlide",
    "left*3": "blocks.tipSlide",
    "right*4": "blocks.tipSlide",
    "left*4": "blocks.tipDrop",
    "left*4 right": "blocks.tipSlide",
    "hard": "blocks.tipHold",
    "hold": "blocks.tipFill",
    "left*4 hard hold": "blocks.tipTurn",
    "left*4 hard hold cw": "blocks.tipFill",
    "left*4 hard hold cw cw": "blocks.tipTurn",
  };
  for (const [script, tip] of Object.entries(tips)) {
    assert.equal(tipFor(playBlocks(firstLevel, script).state).text, tip, script);
  }
});

Deno.test("a game of several lives scores the last, and its result gives the totals", () => {
  const level = { size: [4, 8], pieces: "I", lives: 3 };
  assert.deepEqual(resultNotes(playBlocks({ ...level, lives: 1 }, "hard").state), []);
  // A flat I drops eight rows and clears a line. An upright one drops six.
  const { state } = playBlocks(level, "hard hard cw hard");
  assert.deepEqual([state.outcome, state.score, state.lines], ["lost", 12, 0]);
  assert.deepEqual(resultNotes(state).map(say), [
    "Each life starts the level over, so only the last one is scored.",
    `All 3 lives together: ${116 + 116 + 12} points, 2 lines.`,
  ]);
});
