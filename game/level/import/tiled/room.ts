/** A Tiled map as a Ricochet room, where a tile is a metre. */
import { type Message, message, Refusal } from "../../../core/message.ts";
import { BARREL, PERSON, RICOCHET_LIMITS as LIMITS } from "../../../ricochet/things/things.ts";
import { type Fields, fold, isFields } from "../../schema/data.ts";
import { listed } from "../conversion.ts";
import { entriesOf, type TiledMap, type TiledObject } from "./map.ts";
import { type Area, areaOf, ID_BITS, idsIn, patchesOf } from "./tiles.ts";

/** An object with its type settled. `x` and `y` are its centre; all is in tiles, y down. */
export interface Placed {
  type: string;
  /** What to call it if it is left out. */
  label: string;
  isOutline: boolean;
  x: number;
  y: number;
  w: number;
  h: number;
  angle: number;
}

/** What each type measures, or does when it is drawn as a point. */
const SIZES = new Map<string, { w: number; h: number }>([
  ["hero", PERSON],
  ["bandit", PERSON],
  ["hostage", PERSON],
  ["barrel", BARREL],
  ["wall", { w: 1, h: 1 }],
  ["crate", { w: 1, h: 1 }],
  ["ball", { w: 1, h: 1 }],
]);

export function objectsOf(map: TiledMap): Placed[] {
  const tileOf = tileFinder(map);
  return map.layers.flatMap((layer) =>
    layer.objects.map((object) => {
      const tile = object.gid ? tileOf(object.gid & ID_BITS) : undefined;
      const type = object.type || object.class || tile?.type || "";
      const [x, y] = centreOf(object, tile?.alignment ?? "topleft");
      return {
        type: fold(type),
        label: type || object.name || object.template || "?",
        isOutline: Boolean(object.polygon ?? object.polyline ?? object.text),
        x: (x + layer.offsetx) / map.tilewidth,
        y: (y + layer.offsety) / map.tileheight,
        w: Math.abs(object.width) / map.tilewidth,
        h: Math.abs(object.height) / map.tileheight,
        angle: -object.rotation % 360,
      };
    })
  );
}

export async function roomFrom(
  map: TiledMap,
  objects: Placed[],
  leftOut: Message[],
): Promise<Fields> {
  const isUsable = (object: Placed): boolean => SIZES.has(object.type) && !object.isOutline;
  const unused = objects.filter((object) => !isUsable(object)).map(({ label }) => label);
  if (unused.length > 0) {
    leftOut.push(message("imports.leftObjects", { count: unused.length, names: listed(unused) }));
  }
  const placed = objects.filter(isUsable).map(sized);
  const patches = await patchesOf(map, map.layers.filter(({ type }) => type === "tilelayer"));
  const area = areaOf(map, patches, [LIMITS.width, LIMITS.height], placed.map(areaUnder));
  if (!area) {
    throw new Refusal(
      message("imports.roomTooLarge", { width: LIMITS.width, height: LIMITS.height }),
    );
  }
  const walls = mergedWalls(idsIn(area, patches), area);
  return {
    game: "ricochet",
    size: [area.right - area.left, area.bottom - area.top],
    objects: [...walls, ...placed].map((object) => thingFrom(object, area)),
  };
}

/** A tile object takes its origin, and its type if it has none, from a tileset inside the map. */
function tileFinder({ tilesets }: TiledMap): (id: number) => { type: string; alignment: string } {
  const types = new Map<number, string>();
  for (const { firstgid, tiles } of tilesets) {
    for (const [id, tile] of entriesOf(tiles, "id")) {
      const type = isFields(tile) && (tile.type ?? tile.class);
      if (typeof type === "string") types.set(firstgid + Number(id), type);
    }
  }
  return (id) => {
    const alignment = tilesets.findLast(({ firstgid }) => firstgid <= id)?.objectalignment;
    const isSet = alignment && alignment !== "unspecified";
    return { type: types.get(id) ?? "", alignment: isSet ? alignment : "bottomleft" };
  };
}

/** An object turns clockwise about its origin, which `alignment` places on its box. */
function centreOf(object: TiledObject, alignment: string): [x: number, y: number] {
  const toward = (start: string, end: string): number =>
    (Number(alignment.includes(start)) - Number(alignment.includes(end))) / 2;
  const dx = object.width * toward("left", "right");
  const dy = object.height * toward("top", "bottom");
  const { sin, cos } = turnOf(object.rotation);
  return [object.x + dx * cos - dy * sin, object.y + dx * sin + dy * cos];
}

function turnOf(degrees: number): { sin: number; cos: number } {
  return { sin: Math.sin(degrees * Math.PI / 180), cos: Math.cos(degrees * Math.PI / 180) };
}

function sized(object: Placed): Placed {
  const usual = SIZES.get(object.type)!;
  if (usual === PERSON || usual === BARREL) return { ...object, ...usual, angle: 0 };
  return { ...object, w: object.w || usual.w, h: object.h || usual.h };
}

function areaUnder({ x, y, w, h, angle }: Placed): Area {
  const { sin, cos } = turnOf(angle);
  const dx = (Math.abs(w * cos) + Math.abs(h * sin)) / 2;
  const dy = (Math.abs(w * sin) + Math.abs(h * cos)) / 2;
  const [left, top] = [x - dx, y - dy].map((edge) => Math.floor(rounded(edge)));
  const [right, bottom] = [x + dx, y + dy].map((edge) => Math.ceil(rounded(edge)));
  return { left, top, right, bottom };
}

/** Covers the filled tiles with few boxes: each run along a row grows down as far as it can. */
function mergedWalls(ids: number[][], area: Area): Shape[] {
  const walls: Shape[] = [];
  ids.forEach((row, top) =>
    row.forEach((id, left) => {
      if (id === 0) return;
      let [w, h] = [1, 1];
      while (row[left + w]) w++;
      while (ids[top + h]?.slice(left, left + w).every(Boolean)) h++;
      for (const covered of ids.slice(top, top + h)) covered.fill(0, left, left + w);
      const [x, y] = [area.left + left + w / 2, area.top + top + h / 2];
      walls.push({ type: "wall", x, y, w, h, angle: 0 });
    })
  );
  return walls;
}

type Shape = Omit<Placed, "label" | "isOutline">;

function thingFrom({ type, x, y, w, h, angle }: Shape, area: Area): Fields {
  const centre = { type, x: rounded(x - area.left), y: rounded(area.bottom - y) };
  if (type === "ball") return { ...centre, r: rounded((w + h) / 4) };
  if (type !== "wall" && type !== "crate") return centre;
  return { ...centre, w: rounded(w), h: rounded(h), angle: rounded(angle) };
}

/** To a tenth of a millimetre, which also hides that engines differ in a sine's last bits. */
function rounded(metres: number): number {
  return Math.round(metres * 10_000) / 10_000;
}
