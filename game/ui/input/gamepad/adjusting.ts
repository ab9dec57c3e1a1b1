/** Changes a field's value without the browser's own lists and keyboards, which a pad cannot work. */
import { clamp } from "../../../core/clamp.ts";

export function isAdjustable(element: Element): boolean {
  return element.matches("select, input[type=range], .number input");
}

/** `steps` is negative to go down. With `wraps`, a list goes round at its end. */
export function adjust(field: Element, steps: number, wraps = false): void {
  if (field instanceof HTMLSelectElement) {
    const options = [...field.options].filter((option) => option.selected || !option.disabled);
    const next = options.findIndex((option) => option.selected) + Math.sign(steps);
    const option = options[wraps ? next % options.length : clamp(next, 0, options.length - 1)];
    if (!option || option.selected) return;
    option.selected = true;
    tellChange(field);
  } else if (field instanceof HTMLInputElement && field.type === "range") {
    field.stepUp(steps);
    tellChange(field);
  } else {
    // A `NumberField` knows its own step and limits.
    const key = steps > 0 ? "ArrowUp" : "ArrowDown";
    field.dispatchEvent(new KeyboardEvent("keydown", { key, shiftKey: Math.abs(steps) > 1 }));
  }
}

function tellChange(field: Element): void {
  for (const type of ["input", "change"]) field.dispatchEvent(new Event(type, { bubbles: true }));
}
