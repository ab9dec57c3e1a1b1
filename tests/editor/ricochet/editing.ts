import { signal } from "@preact/signals";
import {
  createWorkbench,
  snapToGrid,
  snapToSurfaces,
} from "../../../editor/ricochet/model/workbench.ts";
import { roomActions } from "../../../editor/ricochet/tools/actions.ts";
import { createPointer } from "../../../editor/ricochet/tools/pointer.ts";
import { toScreen } from "../../../game/ui/canvas/camera.ts";
import { keysOf } from "../../../game/ui/input/actions.ts";
import { room } from "../../support/ricochet/rooms.ts";

/** The tools on a room, with a plain list for history, on a desktop's canvas or a phone's. */
export function editing(objects, { touch = false } = {}) {
  // These are stored, so a test that presses G or F would leave them to the next.
  snapToGrid.value = snapToSurfaces.value = true;
  const level = signal(room(objects));
  const past = [];
  const bench = createWorkbench({
    level,
    study: signal(),
    edit(changes) {
      past.push(level.peek());
      level.value = { ...level.peek(), ...changes };
    },
  });
  bench.viewport.size.value = touch ? { width: 390, height: 400 } : { width: 800, height: 600 };
  const pointer = createPointer(bench);
  const { keys } = roomActions(bench);
  const at = (world, more) => ({
    world,
    screen: toScreen(bench.viewport.camera.peek(), world),
    touch,
    ...more,
  });
  /** Presses and moves. Gives the way to let go. */
  function hold(from, to, more) {
    const drag = pointer.press(at(from, more));
    drag.move(at(to, more));
    return () => drag.end(at(to, more));
  }
  return {
    bench,
    keys,
    hold,
    level: () => level.peek(),
    drag: (from, to, more) => hold(from, to, more)(),
    objects: () => level.peek().objects,
    click: (point, more) => hold(point, point, more)(),
    undo: () => level.value = past.pop() ?? level.peek(),
    press(key, shift = false) {
      const action = keys.find((action) => keysOf(action).includes(key));
      if (action.enabled?.() === false) return;
      action.run({ key: key.replace(/^(\w+\+)+/, ""), shift, ctrl: key.startsWith("Ctrl+") });
    },
  };
}
