/** A page's script that mounts two players side by side, the right one with its own clock and theme. */
import { mountPlayer } from "../../game/app/player/mount.tsx";
import { levelFrom } from "../../game/level/read.ts";
import { paletteOf } from "../../game/ui/canvas/palette.ts";
import { startPage } from "../../game/ui/page/start.ts";
import { fakeClock } from "./stand_ins/fake_clock.ts";

await startPage();
const page = document.getElementById("app")!;
page.style.cssText = "display: grid; grid: 100vh / 1fr 1fr; gap: 4px";

async function mount(id: string, fields: object, surroundings = {}) {
  const element = page.appendChild(Object.assign(document.createElement("div"), { id }));
  return mountPlayer(element, { level: (await levelFrom(fields)).level }, surroundings);
}

const clock = fakeClock();
const colours = Object.keys(paletteOf(page)).map((name) => [name, "#ff00ff"]);
const theme = { palette: Object.fromEntries(colours) };
const left = await mount("left", { game: "link", title: "Left", board: ["AABB"] });
const right = await mount("right", { game: "blocks", title: "Right", timeLimit: 60 }, {
  clock,
  theme,
});
Object.assign(globalThis, { left, right, clock });
