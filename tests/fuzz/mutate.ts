/** Seeded damage to valid input. */
import { type Random, randomBelow } from "../../game/core/random.ts";
import { type Fields, isFields } from "../../game/level/schema/data.ts";

const SNIPPETS = [
  ...'{}[]",:;\\/#?.-01 \t\n\r\0\x1b\ufeff％🀄',
  ...["```", "/*", "null", "1e999", "99999999999", "\\ud800", '"__proto__":{},', "w0\n", "h9999\n"],
];

const VALUES: unknown[] = [
  ...[null, true, "", " ", "?", "constructor", "4:00", "\x1b[2J", "x".repeat(2000)],
  ...[0, -1, 1, 2, 0.01, 0.5, 63, 64, 99, 256, 1000, 7200, 100_000, 2 ** 32, -1e9, 1e308, 5e-324],
  ...[[], [[]], [0, 0], [""], ["#"], {}, { toString: 1, valueOf: 1 }, [{ toString: 1 }]],
];

export function pick<T>(random: Random, items: readonly T[]): T {
  return items[randomBelow(random, items.length)];
}

export function mutateBytes(random: Random, bytes: Uint8Array): Uint8Array {
  const at = randomBelow(random, bytes.length + 1);
  const end = at + randomBelow(random, 12);
  const [before, after] = [bytes.subarray(0, at), bytes.subarray(at)];
  const snippet = new TextEncoder().encode(pick(random, SNIPPETS));
  const parts = pick<ArrayLike<number>[]>(random, [
    [before],
    [before, bytes.subarray(end)],
    [before, snippet, after],
    [before, snippet, after.subarray(1)],
    [before, [randomBelow(random, 256)], after.subarray(1)],
    [before, ...Array(pick(random, [1, 3, 100])).fill(bytes.subarray(at, end)), after],
  ]);
  return Uint8Array.from(parts.flatMap((part) => Array.from(part)));
}

/** Changes one place in the data. It stays JSON, so the damage reaches further in. */
export function mutateData(random: Random, data: unknown): void {
  const places = placesIn(data);
  if (places.length === 0) return;
  const [holder, key] = pick(random, places);
  const [otherHolder, otherKey] = pick(random, places);
  const old = holder[key];
  const choice = random();
  if (choice < 0.1 && Array.isArray(holder)) holder.splice(Number(key), 0, structuredClone(old));
  else if (choice < 0.2 && Array.isArray(holder)) holder.splice(Number(key), 1);
  else if (choice < 0.2) delete holder[key];
  else if (choice < 0.3) holder[key] = structuredClone(otherHolder[otherKey]);
  else if (choice < 0.6 && typeof old === "number") {
    holder[key] = old + randomBelow(random, 21) - 10;
  } else holder[key] = structuredClone(pick(random, VALUES));
}

/** Changes an attribute, an empty element or a text. It stays XML, so the damage reaches further in. */
export function mutateXml(random: Random, xml: string): string {
  const { 0: old, index } = pick(random, [
    ...xml.matchAll(/ \w+="[^"]*"|<\w+[^<>]*\/>|(?<=>)[^<\s][^<]*/g),
  ]);
  const value = String(pick(random, VALUES.filter((value) => typeof value !== "object")));
  const at = randomBelow(random, old.length);
  const others = old[0] === " "
    ? [old.replace(/".*"/, `"${value}"`), ""]
    : old[0] === "<"
    ? [old + old, ""]
    : [value, old.slice(0, at) + pick(random, [..."AZaz09/"]) + old.slice(at + 1)];
  return xml.slice(0, index) + pick(random, others) + xml.slice(index + old.length);
}

function placesIn(data: unknown): [holder: Fields, key: string][] {
  if (!isFields(data) && !Array.isArray(data)) return [];
  const holder = data as Fields;
  return Object.keys(holder).flatMap((key) => [[holder, key], ...placesIn(holder[key])]);
}
