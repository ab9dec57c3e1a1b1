/** Reordering by a drag on a row's handle, with a mouse or a finger. */
import { clamp } from "../../../game/core/clamp.ts";
import { commitFields } from "../../../game/ui/controls/typing.ts";
import { moveRow } from "./keys.ts";
import type { Table } from "./table.ts";

/** Pixels from the list's top or bottom within which a drag scrolls it. */
const SCROLLING_EDGE = 36;

/** The rows only slide on the screen until the release, which makes the one edit. */
export function dragRow(table: Table, from: number, press: PointerEvent): void {
  if (press.button !== 0) return;
  commitFields();
  const handle = press.currentTarget as HTMLElement;
  const list = handle.closest<HTMLElement>(".face-rows")!;
  const listed = table.rows.peek();
  const rows = [...list.querySelectorAll<HTMLElement>("[data-row]")].slice(0, listed.length);
  const boxes = rows.map((row) => row.getBoundingClientRect());
  const [held, startScroll] = [boxes[from], list.scrollTop];
  const listening = new AbortController();
  let [y, to] = [press.clientY, from];

  function follow(): void {
    if (listening.signal.aborted) return;
    // Undo works during a drag.
    if (table.rows.peek() !== listed || !handle.isConnected) return end();
    const { top, bottom } = list.getBoundingClientRect();
    if (y !== press.clientY) {
      list.scrollTop += (y - clamp(y, top + SCROLLING_EDGE, bottom - SCROLLING_EDGE)) / 4;
    }
    const dragged = y - press.clientY + list.scrollTop - startScroll;
    const offset = clamp(dragged, boxes[0].top - held.top, boxes.at(-1)!.bottom - held.bottom);
    const middle = held.top + held.height / 2 + dragged;
    to = Math.max(0, boxes.findLastIndex((box) => box.top <= middle));
    rows.forEach((row, index) => {
      const isPassed = index >= Math.min(from, to) && index <= Math.max(from, to);
      const aside = isPassed ? Math.sign(from - to) * held.height : 0;
      row.style.translate = `0 ${index === from ? offset : aside}px`;
    });
    requestAnimationFrame(follow);
  }

  function end(): void {
    listening.abort();
    rows[from].removeAttribute("data-held");
    for (const row of rows) row.style.translate = "";
  }

  handle.setPointerCapture(press.pointerId);
  rows[from].setAttribute("data-held", "");
  handle.addEventListener("pointermove", ({ clientY }) => y = clientY, listening);
  handle.addEventListener("pointercancel", end, listening);
  handle.addEventListener("pointerup", () => {
    follow();
    if (listening.signal.aborted) return;
    end();
    if (moveRow(table, from, to)) table.focus.value = { row: to, side: 0, part: "handle" };
  }, listening);
  follow();
}
