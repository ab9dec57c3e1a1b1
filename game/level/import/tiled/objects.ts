/** Where a map's objects are and what type they have, with their templates and tiles applied. */
import { type Fields, fold, isFields } from "../../schema/data.ts";
import { type LinkedFiles, type Tileset, tilesetOf } from "./linked.ts";
import { check, entriesOf, LINE, OBJECT, type TiledLayer, type TiledMap } from "./map.ts";
import { ID_BITS } from "./tiles.ts";

/** `x` and `y` are the centre. Lengths are in tiles, y down; the angle is anticlockwise. */
export interface Box {
  type: string;
  x: number;
  y: number;
  w: number;
  h: number;
  angle: number;
  /** The points of a rope that is drawn as a polyline. */
  line?: { x: number; y: number }[];
  /** What its custom properties set. */
  fields?: Fields;
}

export interface Placed extends Box {
  layer: TiledLayer;
  /** What to call it if it is left out. */
  label: string;
  /** `free` is a polygon, a line or a text; `round` is an ellipse or a capsule. */
  outline: "box" | "round" | "free";
  /** Whether its type is in a file that could not be read. */
  isUnknown: boolean;
  properties: [name: string, value: unknown][];
}

export async function objectsOf(
  map: TiledMap,
  mapTilesets: Tileset[],
  linked: LinkedFiles,
): Promise<Placed[]> {
  const placed: Placed[] = [];
  for (const layer of map.layers) {
    for (const [index, written] of layer.objects.entries()) {
      const path = `${layer.path}.objects[${index}]`;
      const own = check(OBJECT, written, path);
      const template = own.template ? await linked.template(own.template) : undefined;
      const object = template ? check(OBJECT, overriding(template.object, written), path) : own;
      const id = object.gid & ID_BITS;
      // A template numbers its tile in a tileset of its own.
      const tileset = id ? tilesetOf(own.gid ? mapTilesets : template!.tilesets, id) : undefined;
      const tile = tileset?.tile(id - tileset.firstgid);
      const type = object.type || object.class || tile?.type || "";
      const width = object.width || tile?.width || 0;
      const height = object.height || tile?.height || 0;

      const alignment = tileset?.alignment ?? (id ? "bottomleft" : "topleft");
      const toward = (start: string, end: string): number =>
        (Number(alignment.includes(start)) - Number(alignment.includes(end))) / 2;
      // A tileset's offset is stretched with the tile, and all turns clockwise about the origin.
      const { x: offsetX = 0, y: offsetY = 0 } = tileset?.offset ?? {};
      const dx = width * toward("left", "right") + offsetX * stretchOf(width, tile?.width);
      const dy = height * toward("top", "bottom") + offsetY * stretchOf(height, tile?.height);
      const { sin, cos } = turnOf(object.rotation);
      const isFree = object.polygon ?? object.polyline ?? object.text;
      const onMap = (x: number, y: number): { x: number; y: number } => ({
        x: (object.x + x * cos - y * sin + layer.offsetx) / map.tilewidth,
        y: (object.y + x * sin + y * cos + layer.offsety) / map.tileheight,
      });
      const points = fold(type) === "rope" && object.polyline
        ? check(LINE, { polyline: object.polyline }, path).polyline
        : [];
      placed.push({
        layer,
        type: fold(type),
        label: type || object.name || own.template.replace(/^.*[\\/]/, "") || "?",
        outline: isFree ? "free" : object.ellipse || object.capsule ? "round" : "box",
        isUnknown: !type && (tileset?.isMissing ?? (own.template !== "" && !template)),
        // An instance adds to its template's properties, and overrides them one by one.
        properties: [
          ...new Map(
            [template?.object, own].flatMap((holder) =>
              entriesOf(holder?.properties, "name", "value")
            ),
          ),
        ],
        ...onMap(dx, dy),
        ...points.length > 1 && { line: points.map(({ x, y }) => onMap(x, y)) },
        w: Math.abs(width) / map.tilewidth,
        h: Math.abs(height) / map.tileheight,
        angle: -object.rotation % 360,
      });
    }
  }
  return placed;
}

export function turnOf(degrees: number): { sin: number; cos: number } {
  return { sin: Math.sin(degrees * Math.PI / 180), cos: Math.cos(degrees * Math.PI / 180) };
}

/** An instance writes only the fields in which it differs from its template. */
function overriding(template: Fields, instance: unknown): Fields {
  const own = Object.entries(isFields(instance) ? instance : {}).filter(([, value]) =>
    value !== ""
  );
  const hasType = own.some(([key]) => key === "type" || key === "class");
  return { ...template, ...hasType && { type: "", class: "" }, ...Object.fromEntries(own) };
}

function stretchOf(drawn: number, natural = 0): number {
  return natural >= 1 ? drawn / natural : 1;
}
