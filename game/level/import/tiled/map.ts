/** The parts of a Tiled map that levels are made from, checked and with groups flattened. */
import * as v from "valibot";
import { decimal, whole } from "../../../core/fields.ts";
import { message, Refusal } from "../../../core/message.ts";
import { conformed } from "../../schema/conform.ts";
import { type Fields, isFields, lookUp, pathTo } from "../../schema/data.ts";

/** Far more than a level can use, but few enough that reading them stays quick. */
const MAX = { layers: 1000, tilesets: 1000, parts: 50_000 };
export const FAR = 1e9;
export const pixels = v.optional(decimal(-FAR, FAR), 0);
const tiles = v.optional(whole(-FAR, FAR), 0);
export const count = v.optional(whole(0, FAR), 0);
export const word = v.optional(v.string(), "");
const anything = v.optional(v.unknown());

const chunk = v.looseObject({ x: tiles, y: tiles, width: count, height: count, data: anything });

export const OBJECT = v.looseObject({
  name: word,
  // Tiled 1.9 alone wrote `class` in place of `type`.
  type: word,
  class: word,
  template: word,
  x: pixels,
  y: pixels,
  width: pixels,
  height: pixels,
  rotation: pixels,
  gid: v.optional(whole(0, 2 ** 32 - 1), 0),
  polygon: anything,
  polyline: anything,
  text: anything,
  ellipse: anything,
  capsule: anything,
  properties: anything,
});

export const LINE = v.looseObject({ polyline: v.array(v.looseObject({ x: pixels, y: pixels })) });

const layer = v.looseObject({
  ...chunk.entries,
  name: word,
  type: word,
  offsetx: pixels,
  offsety: pixels,
  compression: word,
  properties: anything,
  chunks: v.optional(v.array(chunk)),
  objects: v.optional(v.array(v.unknown()), []),
  layers: v.optional(v.array(v.unknown()), []),
});

const map = v.looseObject({
  orientation: v.optional(v.picklist(["orthogonal"]), "orthogonal"),
  infinite: v.optional(v.boolean(), false),
  width: count,
  height: count,
  tilewidth: v.optional(decimal(1, FAR), 32),
  tileheight: v.optional(decimal(1, FAR), 32),
  layers: v.array(v.unknown()),
  tilesets: v.optional(v.pipe(v.array(v.unknown()), v.maxLength(MAX.tilesets)), []),
  properties: anything,
});

/** A checked object's own fields, without the index signature that unknown keys would need. */
type Checked<Schema extends { entries: v.ObjectEntries }> = v.InferOutput<
  v.ObjectSchema<Schema["entries"], undefined>
>;

/** Its offsets include those of the groups that it is in. */
export type TiledLayer = Checked<typeof layer> & { path: string };
export type TiledMap = Omit<Checked<typeof map>, "layers" | "properties"> & {
  layers: TiledLayer[];
  properties: [name: string, value: unknown][];
};

export function tiledMapFrom(json: Fields): TiledMap {
  const checked = check(map, json, "");
  const { layers: layerCount, parts } = countContents(checked.layers);
  if (layerCount > MAX.layers || parts > MAX.parts) {
    throw new Refusal(message("imports.mapTooFull", { layers: MAX.layers, parts: MAX.parts }));
  }
  const layers = flatten(checked.layers, { path: "", offsetx: 0, offsety: 0 });
  return { ...checked, layers, properties: entriesOf(checked.properties, "name", "value") };
}

/** Tiled has no lists, so one is written as text: `2, 0` or `[2, 0]`. */
export function listIn(value: unknown): unknown {
  return typeof value === "string" ? value.split(/[\s,;[\]"]+/).filter(Boolean) : value;
}

/** Tiled now writes keyed things as a list of objects. Before 1.2 it wrote one object. */
export function entriesOf(keyed: unknown, key: string, value?: string): [string, unknown][] {
  if (!Array.isArray(keyed)) return isFields(keyed) ? Object.entries(keyed) : [];
  return keyed.filter(isFields).filter((item) => typeof item[key] !== "object")
    .map((item) => [String(item[key]), value ? item[value] : item]);
}

/** How many layers there are at any depth, and how many objects and chunks they hold. */
function countContents(layers: unknown, total = { layers: 0, parts: 0 }): typeof total {
  for (const layer of Array.isArray(layers) ? layers.filter(isFields) : []) {
    total.layers++;
    for (const parts of [lookUp(layer, "objects"), lookUp(layer, "chunks")]) {
      total.parts += Array.isArray(parts) ? parts.length : 0;
    }
    countContents(lookUp(layer, "layers"), total);
  }
  return total;
}

function flatten(
  layers: unknown[],
  group: Pick<TiledLayer, "path" | "offsetx" | "offsety">,
): TiledLayer[] {
  return layers.flatMap((json, index) => {
    const path = pathTo(pathTo(group.path, "layers"), index);
    const own = check(layer, json, path);
    const [offsetx, offsety] = [own.offsetx + group.offsetx, own.offsety + group.offsety];
    const placed = { ...own, path, offsetx, offsety };
    return own.type === "group" ? flatten(own.layers, placed) : [placed];
  });
}

export function check<Schema extends v.GenericSchema & { entries: v.ObjectEntries }>(
  schema: Schema,
  json: unknown,
  path: string,
): Checked<Schema> {
  return conformed(schema, json, path) as Checked<Schema>;
}
