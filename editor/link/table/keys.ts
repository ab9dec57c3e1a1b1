/** The keyboard in the table. Tab and Enter go from word to word, and the arrows reach the buttons. */
import { announce } from "../../../game/ui/controls/notices.tsx";
import { commitFields } from "../../../game/ui/controls/typing.ts";
import { t } from "../../../game/ui/words/language.ts";
import { ARROWS } from "../../grid/tools/actions.ts";
import { MAX_ROWS, SIDES, type Spot, withRowMoved } from "../list/rows.ts";
import type { Table } from "./table.ts";

/** The cell that an element is in. */
export function spotOf(target: EventTarget | null): Spot | undefined {
  const cell = target instanceof Element ? target.closest<HTMLElement>(".face-cell") : null;
  return cell ? { row: rowOf(cell), side: Number(cell.dataset.side) } : undefined;
}

function rowOf(element: Element): number {
  return Number(element.closest<HTMLElement>("[data-row]")!.dataset.row);
}

export function moveRow(table: Table, from: number, to: number, gesture?: object): boolean {
  const count = table.rows.peek().length;
  if (from === to || Math.min(from, to) < 0 || Math.max(from, to) >= count) return false;
  table.edit(withRowMoved(table.host.level.peek(), table.field.peek(), from, to), gesture);
  announce(t("faces.moved", { row: to + 1, total: count }));
  return true;
}

/** Gives the listener for the keys pressed in the rows. */
export function rowKeys(table: Table): (event: KeyboardEvent) => void {
  /** The repeats of a held arrow are one undo step. */
  let move = {};
  return (event) => {
    const { key, target } = event;
    // Safari has ended a composition by the time it reports the Enter that ended it.
    if (event.isComposing || event.keyCode === 229 || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof HTMLElement) || !target.closest("[data-row]")) return;
    const [across, down] = ARROWS[key] ?? [0, 0];
    const here = { row: rowOf(target), side: spotOf(target)?.side ?? 0, part: target.dataset.part };
    if (!event.repeat) move = {};

    if (down && (event.altKey || here.part === "handle")) {
      commitFields();
      if (moveRow(table, here.row, here.row + down, move)) {
        table.focus.value = { ...here, row: here.row + down };
      }
    } else if (down) {
      commitFields();
      table.focus.value = { ...here, row: Math.max(0, here.row + down) };
    } else if (across && !event.shiftKey && !event.altKey && isAtEdge(target, across)) {
      const parts = [
        ...target.closest("[data-row]")!.querySelectorAll<HTMLElement>("input, button"),
      ];
      parts[parts.indexOf(target) + across]?.focus();
    } else if (!(target instanceof HTMLInputElement) || !movesOn(table, here, event)) return;
    event.preventDefault();
    event.stopPropagation();
  };
}

/** The next row may not be there until this cell's word is committed, so the browser cannot go on. */
function movesOn(table: Table, { row, side }: Spot, { key, shiftKey }: KeyboardEvent): boolean {
  if (key !== "Enter" && (key !== "Tab" || shiftKey)) return false;
  commitFields();
  const field = table.field.peek();
  const next = side + 1 < SIDES[field] ? { row, side: side + 1 } : { row: row + 1, side: 0 };
  const isThere = next.row <= table.rows.peek().length && next.row < MAX_ROWS[field];
  if (isThere) table.focus.value = next;
  return isThere || key === "Enter";
}

function isAtEdge(element: HTMLElement, across: number): boolean {
  if (!(element instanceof HTMLInputElement)) return true;
  const edge = across < 0 ? 0 : element.value.length;
  return element.selectionStart === edge && element.selectionEnd === edge;
}
