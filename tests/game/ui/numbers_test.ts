import assert from "node:assert/strict";
import { readDecimal, readSeconds, readWhole } from "../../../game/ui/controls/numbers.ts";

Deno.test("typed numbers are read whole, or not at all", () => {
  const check = (read, good, bad) => {
    for (const [text, value] of Object.entries(good)) assert.equal(read(text), value, text);
    for (const text of bad) assert.equal(read(text), NaN, text);
  };
  check(readWhole, { " 12 ": 12, "１２": 12, "1,000": 1000, "10 000": 10_000, "−3": -3 }, [
    "",
    "1.5",
    "1,5",
    "0x10",
    "1e2",
    "6m",
    "0.001",
  ]);
  check(readDecimal, { "1.5": 1.5, "1,5": 1.5, ".5": 0.5, "2.": 2, "-0.25": -0.25 }, [
    "",
    "-",
    ".",
    "6m",
    "1.2.3",
    "Infinity",
  ]);
  check(readSeconds, { "": 0, "90": 90, "2:30": 150, "2.30": 150, "2,05": 125, "２：３０": 150 }, [
    "2:",
    "2:3",
    "2.5",
    "2:75",
    "1:00:00",
    "-5",
    "two",
  ]);
});
