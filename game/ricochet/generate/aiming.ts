/** Finds the aims that carry out one intended shot. */
import { GRAVITY, GRENADE } from "../physics/bodies.ts";
import type { Scene } from "../physics/scene.ts";
import { direction, distance, moved } from "../physics/trig.ts";
import { type Span, widthOf } from "../search/slack.ts";
import { type Trace, trace } from "../search/trace.ts";
import { isBandit } from "../things/kinds.ts";
import { FULL_TURN, type Point, shoulderOf } from "../things/things.ts";

/** Hundredths of a degree between the rays of a sweep, and between the throws that are tried. */
const RAY_STEP = 50;
export const THROW_STEP = 200;
/** A sweep starts straight down, where no span of useful aims is cut in two. */
const FIRST_AIM = -FULL_TURN / 4;

export type Ray = Trace & { aim: number };

export function sweep(scene: Scene): Ray[] {
  return Array.from({ length: FULL_TURN / RAY_STEP }, (_, at) => {
    const aim = FIRST_AIM + at * RAY_STEP;
    return Object.assign(trace(scene, aim), { aim });
  });
}

/** Whether a bullet meets all of some places in `objects`, and nobody whom it should spare. */
export function meets({ pierced, struck, worked }: Trace, marks: number[]): boolean {
  return marks.every((mark) =>
    worked.includes(mark) || struck[0]?.index === mark ||
    pierced.some(({ index }) => index === mark)
  ) && pierced.every(isBandit);
}

/** The unbroken runs among some rising aims, the widest first. */
export function spansOf(aims: number[], step = RAY_STEP): Span[] {
  const spans: Span[] = [];
  for (const aim of aims) {
    const last = spans.at(-1);
    if (last?.to === aim - step) last.to = aim;
    else spans.push({ from: aim, to: aim });
  }
  return spans.sort((a, b) => widthOf(b) - widthOf(a));
}

/** The aims at which a grenade, with nothing in its way, comes down just over a mark's head. */
export function lobsAt(scene: Scene, mark: Point): number[] {
  const [gun, mouth] = [shoulderOf(scene.hero), { x: mark.x, y: mark.y + 2 }];
  const aims: number[] = [];
  for (let aim = FIRST_AIM; aim < FIRST_AIM + FULL_TURN; aim += THROW_STEP) {
    const way = direction(aim / 100);
    for (let seconds = 0.3; seconds <= GRENADE.fuseSeconds; seconds += 0.05) {
      const at = moved(gun, way, GRENADE.speed * seconds);
      at.y -= GRAVITY * seconds * seconds / 2;
      if (way.y * GRENADE.speed > GRAVITY * seconds || distance(at, mouth) > 1.5) continue;
      aims.push(aim);
      break;
    }
  }
  return aims;
}
