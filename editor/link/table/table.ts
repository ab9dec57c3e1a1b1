/** The state that the parts of the table of faces share, and its one way to the level. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { LIMITS } from "../../../game/core/limits.ts";
import { type Message, message } from "../../../game/core/message.ts";
import type { Face, LinkLevel } from "../../../game/link/types.ts";
import { toast } from "../../../game/ui/controls/notices.tsx";
import type { EditorHost } from "../../game_editor.ts";
import { bytesToSpare } from "../list/adding.ts";
import { keptFitting } from "../list/fitting.ts";
import {
  type Changes,
  listChanges,
  type ListField,
  listFieldOf,
  type Row,
  rowsOf,
  type Spot,
  withFace,
} from "../list/rows.ts";
import { createSwitcher, type FaceSource } from "../list/switching.ts";

export interface Table {
  host: EditorHost<LinkLevel>;
  rows: ReadonlySignal<Row[]>;
  /** What counts while the level has no list to tell by. */
  chosen: Signal<FaceSource>;
  source: ReadonlySignal<FaceSource>;
  /** Where rows go. Those that come while built-in tiles are chosen become faces. */
  field: ReadonlySignal<ListField>;
  /** What the last paste or drop left out. */
  remarks: Signal<Message[]>;
  /** While pictures are being read, the share that is done. */
  progress: Signal<number | undefined>;
  /** The cell that is to get the focus, once it is there. `part` names a button of its row instead. */
  focus: Signal<Spot & { part?: string } | undefined>;
  /** The cell whose picture is being chosen, and the file to crop for it. */
  picturing: Signal<{ spot: Spot; file?: File } | undefined>;
  /** The files that pictures were made from, so that a second crop is as sharp as the first. */
  originals: Map<string, File>;
  choose(source: FaceSource): void;
  /** False, with a toast, if the level would be too large. */
  edit(changes: Changes, gesture?: object): boolean;
}

const tables = new WeakMap<EditorHost<LinkLevel>, Table>();

/** A document has one, which outlasts the dialog. */
export function tableOf(host: EditorHost<LinkLevel>): Table {
  if (!tables.has(host)) tables.set(host, createTable(host));
  return tables.get(host)!;
}

function createTable(host: EditorHost<LinkLevel>): Table {
  const { level } = host;
  const chosen = signal<FaceSource>(listFieldOf(level.peek()) ?? "tiles");
  const source = computed(() => listFieldOf(level.value) ?? chosen.value);
  const switchTo = createSwitcher();

  function editIfRoom(changes: Changes, gesture?: object): boolean {
    const spare = bytesToSpare({ ...level.peek(), ...changes });
    const isAllowed = spare >= 0 || spare >= bytesToSpare(level.peek());
    const megabytes = LIMITS.levelBytes / 2 ** 20;
    if (isAllowed) host.edit(changes, gesture);
    else toast(message("faces.noRoom", { megabytes }), { kind: "error" });
    return isAllowed;
  }

  return {
    host,
    rows: computed(() => rowsOf(level.value)),
    chosen,
    source,
    field: computed(() => source.value === "pairs" ? "pairs" : "faces"),
    remarks: signal([]),
    progress: signal(),
    focus: signal(),
    picturing: signal(),
    originals: new Map(),
    choose(next): void {
      if (next === source.peek() || editIfRoom(switchTo(level.peek(), next))) chosen.value = next;
    },
    edit(changes, gesture): boolean {
      // Taking out the last row leaves its table open.
      chosen.value = source.peek();
      return editIfRoom(keptFitting(level.peek(), changes), gesture);
    },
  };
}

export function setRows(table: Table, rows: Row[], field = table.field.peek()): boolean {
  return table.edit(listChanges(table.host.level.peek(), field, rows));
}

export function setFace(table: Table, spot: Spot, face: Face): boolean {
  return setRows(table, withFace(table.rows.peek(), table.field.peek(), spot, face));
}

export function faceAt(table: Table, { row, side }: Spot): Face | undefined {
  return table.rows.value[row]?.[side];
}
