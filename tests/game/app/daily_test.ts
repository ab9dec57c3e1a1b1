import assert from "node:assert/strict";
import { dailyAt, streakOf } from "../../../game/app/daily/days_won.ts";
import { monthOf, weekdayOf } from "../../../game/app/daily/month.ts";
import { migrateProgress } from "../../../game/app/progress/migration.ts";
import { addResults } from "../../../game/app/progress/results.ts";
import { dateOfDay, dayNumber } from "../../../game/level/days.ts";
import { useStorage } from "../../support/stand_ins/fake_storage.ts";

Deno.test("a streak counts a game's days in a row, those of release 1 too, and waits for today", () => {
  useStorage("localStorage");
  const value = { "#/daily/link/2027-02-27": { stars: 2, score: 9 } };
  localStorage.setItem("linkshot.bests", JSON.stringify({ version: 1, value }));
  migrateProgress();
  const day = dayNumber("2027-03-02")!;
  const win = (day: number) =>
    addResults({ [dailyAt("link", day).key]: { stars: 1, score: 0, at: 1 } });
  win(day - 1);
  assert.deepEqual([day, day + 1].map((today) => streakOf("link", today)), [1, 0]);
  win(day);
  assert.equal(streakOf("link", day), 2);
  win(day - 2);
  assert.deepEqual([streakOf("link", day), streakOf("blocks", day)], [4, 0]);
});

Deno.test("a month has its own days, on their weekdays", () => {
  const days = monthOf(dayNumber("2028-02-10")!);
  assert.deepEqual([days[0], days.at(-1)!].map(dateOfDay), ["2028-02-01", "2028-02-29"]);
  assert.deepEqual(days.slice(0, 7).map(weekdayOf), [1, 2, 3, 4, 5, 6, 0]);
});
