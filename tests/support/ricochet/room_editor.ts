/** Draws in Ricochet's editor with the real pointer, in the room's own metres. */
import type { Page } from "playwright-core";
import { toScreen, type WorldPoint } from "../../../game/ui/canvas/camera.ts";
import { createRoomViewport } from "../../../editor/ricochet/drawing/room_viewport.ts";
import type { Thing } from "../../../game/ricochet/things/things.ts";
import { button, downloadedLevel } from "../editor.ts";

/** Where a point of a room is on the page, for as long as it has not been zoomed or panned. */
export async function onPage(
  page: Page,
  point: WorldPoint,
  size: [number, number] = [32, 18],
): Promise<[x: number, y: number]> {
  const area = (await page.getByRole("application").boundingBox())!;
  const viewport = createRoomViewport(() => size);
  viewport.size.value = area;
  const { x, y } = toScreen(viewport.camera.value, point);
  return [area.x + x, area.y + y];
}

export async function clickAt(page: Page, point: WorldPoint): Promise<void> {
  await page.mouse.click(...await onPage(page, point));
}

export async function dragBetween(page: Page, from: WorldPoint, to: WorldPoint): Promise<void> {
  await page.mouse.move(...await onPage(page, from));
  await page.mouse.down();
  await page.mouse.move(...await onPage(page, to), { steps: 4 });
  await page.mouse.up();
}

/** On a phone, it first opens the group that the tool is in. */
export async function chooseTool(page: Page, name: string): Promise<void> {
  const hidden = page.locator(".tiles").getByText(name, { exact: true });
  await page.locator(".room-tools").waitFor();
  const handle = page.locator(".drawer", { has: hidden }).locator(".drawer-handle");
  if (await handle.isVisible()) await handle.click();
  await button(page.locator(".tools"), name).click();
}

export async function objectsIn(page: Page): Promise<Thing[]> {
  return (await downloadedLevel(page)).objects as Thing[];
}
