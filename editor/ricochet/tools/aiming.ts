/** The shot that the editor previews: traced at once, then played out by the solver's worker. */
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { MUZZLE } from "../../../game/ricochet/physics/bullet.ts";
import type { Preview } from "../../../game/ricochet/search/preview.ts";
import { roomOf } from "../../../game/ricochet/physics/room.ts";
import { startScene } from "../../../game/ricochet/physics/scene.ts";
import type { RicochetSolver } from "../../../game/ricochet/solver.ts";
import type { RicochetStudy } from "../../../game/ricochet/search/study.ts";
import type { Waypoint } from "../../../game/ricochet/view/art/pen.ts";
import { stanceOf } from "../../../game/ricochet/view/art/actors.ts";
import { stretchOf } from "../../../game/ricochet/view/effects/tracers.ts";
import { sightOf } from "../../../game/ricochet/view/sight.ts";
import { ask } from "../../../game/ui/solving/ask.ts";
import { toastError } from "../../../game/ui/controls/notices.tsx";
import type { Workbench } from "../model/workbench.ts";

export interface Aiming {
  /** From the muzzle on. Empty while no shot is shown. */
  path: ReadonlySignal<Waypoint[]>;
  /** What the shot does, once that is known. */
  result: ReadonlySignal<Preview | undefined>;
  dispose(): void;
}

/** An aim is played out once it has been held this long. */
const DWELL_MS = 120;

export function studyOf({ host }: Workbench): RicochetStudy | undefined {
  return host.study.value as RicochetStudy | undefined;
}

export function aimOf(bench: Workbench): number {
  return bench.aim.value ?? studyOf(bench)?.aims[0] ?? stanceOf(bench.host.level.value).aim;
}

export function createAiming(bench: Workbench): Aiming {
  const { level } = bench.host;
  const scene = computed(() => startScene(roomOf(level.value)));
  const shown = computed(() => {
    const wanted = bench.tool.value === "aim" || bench.aim.value !== undefined ||
      studyOf(bench)?.aims[0] !== undefined;
    return wanted && stanceOf(level.value).hero ? aimOf(bench) : undefined;
  });
  const result = signal<Preview>();

  const dispose = effect(() => {
    const [aim, asked] = [shown.value, level.value];
    result.value = undefined;
    if (aim === undefined) return;
    const current = new AbortController();
    const timer = setTimeout(() => {
      ask<RicochetSolver>(asked.game, { signal: current.signal }).preview(asked, aim).then(
        (preview) => result.value = preview,
        (error) => current.signal.aborted || toastError(error),
      );
    }, DWELL_MS);
    return () => {
      clearTimeout(timer);
      current.abort();
    };
  });

  const path = computed(() => {
    if (shown.value === undefined) return [];
    if (!result.value) return sightOf(scene.value, shown.value, Infinity, level.value.bounces);
    const { path, exits } = result.value;
    const way = path.map((point, at) => ({ ...point, jumped: exits.includes(at) }));
    return stretchOf(way, MUZZLE, Infinity);
  });
  return { path, result, dispose };
}
