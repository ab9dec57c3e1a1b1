/** Plays Ricochet on a page with the real pointer. */
import assert from "node:assert/strict";
import type { Page } from "playwright-core";
import { drive } from "../../../game/level/drive.ts";
import { loadSolver } from "../../../game/level/games.ts";
import { levelFrom } from "../../../game/level/read.ts";
import { type RicochetLevel, shoulderOf } from "../../../game/ricochet/things/things.ts";
import { direction, moved } from "../../../game/ricochet/physics/trig.ts";
import { frameRoom } from "../../../game/ricochet/view/framing.ts";
import { toScreen } from "../../../game/ui/canvas/camera.ts";

/** The place on the page, as far from the hero as the room allows, that gives an aim. */
export async function placeOfAim(
  page: Page,
  level: RicochetLevel,
  aim: number,
): Promise<{ x: number; y: number }> {
  const canvas = (await page.locator(".ricochet-room canvas").last().boundingBox())!;
  const turned = await page.locator(".ricochet-room.turned").count() > 0;
  const from = shoulderOf(level.objects.find(({ type }) => type === "hero")!);
  const way = direction(aim / 100);
  const room = (at: number, step: number, side: number): number =>
    (step > 0 ? side - at : at) / Math.abs(step);
  const far = Math.min(room(from.x, way.x, level.size[0]), room(from.y, way.y, level.size[1]));
  const target = moved(from, way, far);
  const { x, y } = toScreen(frameRoom(level, canvas, turned), [target.x, target.y]);
  return { x: canvas.x + x, y: canvas.y + y };
}

/** Clicks, or taps on a phone, and waits for the bullet to leave the gun. */
export async function shoot(page: Page, level: RicochetLevel, aim: number): Promise<void> {
  const before = await page.locator(".bullets").getAttribute("aria-label");
  const { x, y } = await placeOfAim(page, level, aim);
  const touch = await page.evaluate(() => navigator.maxTouchPoints > 0);
  await (touch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y));
  await page.locator(`.bullets:not([aria-label="${before}"])`).waitFor();
}

/** Waits until no bullet flies and nothing moves: "Faster" then has nothing to speed up. */
export function waitForRest(page: Page): Promise<void> {
  return page.locator('.ricochet-controls [aria-keyshortcuts="F"]:disabled').waitFor();
}

/** Wins a game that has been started, by aiming and clicking. `file` is the level's JSON. */
export async function winRicochet(page: Page, file: unknown): Promise<void> {
  const level = (await levelFrom(file)).level as RicochetLevel;
  const found = await drive((await loadSolver("ricochet")).solve(level, 1));
  assert.ok(found.verdict === "winnable");
  for (const move of found.proof.moves) {
    await waitForRest(page);
    if ("aim" in move) await shoot(page, level, move.aim as number);
  }
}
