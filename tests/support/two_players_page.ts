/** A page's script that mounts two players side by side, the right one on a clock of its own. */
import { mountPlayer } from "../../game/app/player/mount.tsx";
import { levelFrom } from "../../game/level/read.ts";
import { startPage } from "../../game/ui/page/start.ts";
import { fakeClock } from "./fake_clock.ts";

await startPage();
const page = document.getElementById("app")!;
page.style.cssText = "display: grid; grid: 100vh / 1fr 1fr; gap: 4px";

async function mount(id: string, fields: object, surroundings = {}) {
  const element = page.appendChild(Object.assign(document.createElement("div"), { id }));
  return mountPlayer(element, { level: (await levelFrom(fields)).level }, surroundings);
}

const clock = fakeClock();
const left = await mount("left", { game: "link", title: "Left", board: ["AABB"] });
const right = await mount("right", { game: "blocks", title: "Right", timeLimit: 60 }, { clock });
Object.assign(globalThis, { left, right, clock });
