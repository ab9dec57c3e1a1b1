/** The tilesets and templates of a map, whether inside it or in files of their own. */
import * as v from "valibot";
import { decimal } from "../../../core/fields.ts";
import { LIMITS } from "../../../core/limits.ts";
import { type Message, message, Refusal } from "../../../core/message.ts";
import type { OpenOptions } from "../../opened.ts";
import { type Fields, isFields } from "../../schema/data.ts";
import { decodeText } from "../../text/decode.ts";
import { readJson } from "../../text/json.ts";
import { tooLarge } from "../../text/size.ts";
import { listed } from "../conversion.ts";
import { check, count, entriesOf, FAR, OBJECT, pixels, word } from "./map.ts";

export interface Tileset {
  firstgid: number;
  /** Its file was not to be had, so nothing else is known of it. */
  isMissing: boolean;
  /** Where a tile object's origin is, as in `bottomleft`. */
  alignment: string;
  /** How far its tiles are drawn from their place, in pixels. */
  offset: { x: number; y: number };
  tile(id: number): { type: string; width: number; height: number };
}

export interface Template {
  object: Fields;
  tilesets: Tileset[];
}

export interface LinkedFiles {
  /** `folder` is that of the file that lists the tilesets, from the map's. */
  tilesets(entries: unknown[], folder?: string): Promise<Tileset[]>;
  template(path: string): Promise<Template | undefined>;
  /** Names the files so far that were missing or unreadable. */
  faults(): Message[];
}

type Kind = "tileset" | "template";

const MAX_FILES = 1000;
const size = v.optional(decimal(0, FAR), 0);
const TILESET = v.looseObject({
  objectalignment: word,
  tilewidth: size,
  tileheight: size,
  tileoffset: v.optional(v.looseObject({ x: pixels, y: pixels }), {}),
  tiles: v.optional(v.unknown()),
});
const ENTRY = v.looseObject({ firstgid: count, source: word });

export function linkedFiles({ readLinked }: OpenOptions): LinkedFiles {
  const [missing, unreadable]: string[][] = [[], []];
  let [files, bytes] = [0, 0];

  /** What is wrong with a file is never quoted: the map chose it, and it may be anything. */
  function reader<T>(
    kind: Kind,
    make: (data: Fields, path: string) => T | Promise<T>,
  ): (path: string) => Promise<T | undefined> {
    const known = new Map<string, T | undefined>();
    return async (path) => {
      if (known.has(path)) return known.get(path);
      if (++files > MAX_FILES) {
        throw new Refusal(message("imports.tooManyLinked", { max: MAX_FILES }));
      }
      const content = await readLinked?.(path);
      if ((bytes += content?.length ?? 0) > LIMITS.packBytes) throw tooLarge("packBytes");
      const data = content && await dataOf(content, kind);
      known.set(path, data && await make(data, path));
      if (!data) (content ? unreadable : missing).push(path.split(/[\\/]/).at(-1)!);
      return known.get(path);
    };
  }

  const tilesetAt = reader("tileset", (data) => tilesetFrom(data, ""));

  async function tilesets(entries: unknown[], folder = ""): Promise<Tileset[]> {
    const all: Tileset[] = [];
    for (const [index, entry] of entries.entries()) {
      const path = `tilesets[${index}]`;
      const { firstgid, source } = check(ENTRY, entry, path);
      const found = source ? await tilesetAt(folder + source) : tilesetFrom(entry, path);
      all.push({ ...found ?? tilesetFrom({}, path), firstgid, isMissing: !found });
    }
    return all;
  }

  return {
    tilesets,
    template: reader("template", async ({ object, tileset }, path) => ({
      object: object as Fields,
      tilesets: await tilesets(tileset ? [tileset] : [], path.replace(/[^\\/]*$/, "")),
    })),
    faults: () =>
      ([["Missing", missing], ["Unreadable", unreadable]] as const)
        .filter(([, names]) => names.length > 0)
        .map(([fault, names]) =>
          message(`imports.linked${fault}`, { count: new Set(names).size, names: listed(names) })
        ),
  };
}

export function tilesetOf(tilesets: Tileset[], id: number): Tileset | undefined {
  return tilesets.findLast(({ firstgid }) => firstgid <= id);
}

/** Nothing unless the file is a sound one of its kind. */
async function dataOf(content: Uint8Array, kind: Kind): Promise<Fields | undefined> {
  try {
    const { text } = decodeText(content);
    const data = /^\s*</.test(text)
      ? (await import("./tmx.ts")).dataFromXml(text)
      : await readJson(text, (json) => json);
    // Before Tiled 1.0 a tileset did not say what it was.
    if (!isFields(data) || (data.type ?? ("tilewidth" in data && "tileset")) !== kind) return;
    if (kind === "tileset") return tilesetFrom(data, "") && data;
    const { object, tileset } = data;
    if (tileset) check(ENTRY, tileset, "");
    return isFields(object) && check(OBJECT, object, "") ? data : undefined;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
}

function tilesetFrom(data: unknown, path: string): Omit<Tileset, "firstgid" | "isMissing"> {
  const { objectalignment, tileoffset, tiles, tilewidth, tileheight } = check(TILESET, data, path);
  const byId = new Map(entriesOf(tiles, "id"));
  const lengthOr = (usual: number, own: unknown): number => typeof own === "number" ? own : usual;
  return {
    alignment: /^(unspecified)?$/.test(objectalignment) ? "bottomleft" : objectalignment,
    offset: tileoffset,
    tile(id) {
      const own = byId.get(String(id));
      const { type, class: newer, width, height, imagewidth, imageheight } = isFields(own)
        ? own
        : {} as Fields;
      const name = type ?? newer;
      return {
        type: typeof name === "string" ? name : "",
        width: lengthOr(tilewidth, width ?? imagewidth),
        height: lengthOr(tileheight, height ?? imageheight),
      };
    },
  };
}
