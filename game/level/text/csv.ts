/**
 * A board as CSV, one cell a value. Empty cells keep their `.`, so an empty edge survives a
 * spreadsheet. No board character needs quoting or can start a formula.
 */
export function writeCsv(rows: string[]): string {
  return rows.map((row) => `${[...row].join(",")}\r\n`).join("");
}
