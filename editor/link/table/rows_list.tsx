import { ArrowLeftRight, GripVertical, Plus, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Problem } from "../../../game/core/level.ts";
import { announce } from "../../../game/ui/controls/notices.tsx";
import { say, t } from "../../../game/ui/words/language.ts";
import { SeverityIcon } from "../../alert.tsx";
import { letterOf, MAX_ROWS, type Row, SIDES, withoutRow, withSidesSwapped } from "../list/rows.ts";
import { Cell } from "./cell.tsx";
import { dragRow } from "./dragging.ts";
import { rowKeys } from "./keys.ts";
import type { Table } from "./table.ts";

/** The rows, and after them an empty one to type into while there is room for more. */
export function RowsList({ table }: { table: Table }): VNode {
  const list = useRef<HTMLOListElement>(null);
  const [field, rows, focus] = [table.field.value, table.rows.value, table.focus.value];
  // A blank cell marks itself. A line that came and went with each pair typed would shake the rows.
  const problems = table.host.problems.value
    .filter(({ path, message }) => path === field && message.key !== `faces.${field}Blank`);
  const shown = rows.length < MAX_ROWS[field] ? [...rows, undefined] : rows;

  useLayoutEffect(() => {
    if (!focus) return;
    // The dialog that this is in takes the focus as it opens, which is later in the same task.
    queueMicrotask(() => list.current && giveFocus(list.current, focus));
    table.focus.value = undefined;
  }, [focus]);

  return (
    <ol
      ref={list}
      class={`face-rows of-${field}`}
      aria-label={t(`faces.${field}`)}
      aria-description={t("faces.keys")}
      onKeyDownCapture={useMemo(() => rowKeys(table), [table])}
    >
      {shown.map((faces, row) => (
        <RowItem
          key={row}
          {...{ table, row, faces }}
          problems={problems.filter(({ items }) => items?.includes(row))}
        />
      ))}
    </ol>
  );
}

function giveFocus(
  list: HTMLElement,
  { row, side, part }: NonNullable<Table["focus"]["value"]>,
): void {
  const item = list.children[Math.min(row, list.children.length - 1)];
  const cell = item.querySelector(`[data-side="${side}"]`) ?? item;
  const named = `[data-part="${part}"]`;
  const control = cell.querySelector<HTMLElement>(named) ??
    item.querySelector<HTMLElement>(named) ??
    cell.querySelector("input")!;
  control.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement) control.select();
  item.scrollIntoView({ block: "nearest" });
}

interface RowProps {
  table: Table;
  row: number;
  faces?: Row;
  problems: Problem[];
}

function RowItem({ table, row, faces, problems }: RowProps): VNode {
  const { level } = table.host;
  const field = table.field.value;
  // With the same spot and face, a cell is not rendered again.
  const spots = useMemo(() => Array.from({ length: SIDES[field] }, (_, side) => ({ row, side })), [
    field,
    row,
  ]);
  const button = (part: "handle" | "swap" | "remove") => {
    const label = t(`faces.${part}Row`, { row: row + 1 });
    return {
      type: "button",
      class: part,
      "data-part": part,
      tabIndex: -1,
      "aria-label": label,
      title: label,
    } as const;
  };

  function remove(): void {
    table.edit(withoutRow(level.peek(), field, row));
    announce(t("faces.removed", { row: row + 1 }));
  }

  return (
    <li data-row={row} class={problems[0]?.severity}>
      {faces
        ? (
          <button {...button("handle")} onPointerDown={(event) => dragRow(table, row, event)}>
            <GripVertical size={16} aria-hidden="true" />
            <span aria-hidden="true">{letterOf(spots[0])}</span>
          </button>
        )
        : (
          <span class="handle">
            <Plus size={16} aria-hidden="true" />
          </span>
        )}
      <Cell table={table} spot={spots[0]} face={faces?.[0]} />
      {faces && field === "pairs" && (
        <button
          {...button("swap")}
          onClick={() => table.edit(withSidesSwapped(level.peek(), row))}
        >
          <ArrowLeftRight size={16} aria-hidden="true" />
        </button>
      )}
      {spots[1] && <Cell key="second" table={table} spot={spots[1]} face={faces?.[1]} />}
      {faces && (
        <button {...button("remove")} onClick={remove}>
          <Trash2 size={16} aria-hidden="true" />
        </button>
      )}
      {problems.map((problem, index) => <RowProblem key={index} problem={problem} row={row} />)}
    </li>
  );
}

/** One that is about many rows is spelled out under the first, and only tints the others. */
function RowProblem({ problem, row }: { problem: Problem; row: number }): VNode {
  const isSpelledOut = problem.items!.length <= 2 || problem.items![0] === row;
  return (
    <p class={isSpelledOut ? `row-problem ${problem.severity}` : "unseen"}>
      <SeverityIcon problem={problem} size={14} />
      {say(problem.message)}
    </p>
  );
}
