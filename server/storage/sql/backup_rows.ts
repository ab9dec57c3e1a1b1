/** A table's rows as a backup's items, and the way back. */
import type { RowItem } from "../backup_file.ts";
import { insert, type Work } from "./sql.ts";
import { COMMON_TABLES } from "./tables.ts";

/** The tables whose rows are a kind of item of their own. */
const TABLES = { key: "edit_keys", score: "scores", receipt: "receipts" };

export const ROW_TABLES = [...Object.values(TABLES), ...COMMON_TABLES];

export function itemOf(table: string, row: object): RowItem {
  const kind = Object.entries(TABLES).find(([, name]) => name === table)?.[0];
  return (kind ? { kind, ...row } : { kind: "row", table, row }) as RowItem;
}

export function insertion(item: RowItem): Work<void> {
  if (item.kind === "row") return insert(item.table, item.row);
  const { kind, ...row } = item;
  return insert(TABLES[kind], row);
}
