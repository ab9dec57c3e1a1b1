import assert from "node:assert/strict";
import { levelOfShape, SHAPE_SIDE, TEMPLATES } from "../../../editor/blocks/templates.ts";
import format from "../../../game/blocks/level.ts";
import solver from "../../../game/blocks/solver.ts";
import { finish } from "../../../game/core/search.ts";
import { levelFrom } from "../../../game/level/read.ts";

Deno.test("templates and shapes are clean levels that can be won", async () => {
  const shapes = [1, SHAPE_SIDE].map((side) =>
    levelOfShape(Array(side).fill(Array(side).fill(true)))
  );
  for (const level of [...TEMPLATES.map(({ level }) => level), ...shapes]) {
    assert.deepEqual(await levelFrom(level), { level, warnings: [] });
    assert.deepEqual(format.problems(level), []);
    if (level.goal !== "endless") assert.equal(finish(solver.solve(level, 1)).verdict, "winnable");
  }
});
