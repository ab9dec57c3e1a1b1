/** A Tiled map as a Ricochet room, where a tile is a metre. */
import { message, Refusal } from "../../../core/message.ts";
import { type Point, RICOCHET_LIMITS as LIMITS } from "../../../ricochet/things/things.ts";
import { type Fields, fold } from "../../schema/data.ts";
import { spelledKeyword } from "../../schema/spellings.ts";
import { type Conversion, leftOutList } from "../conversion.ts";
import { type Tileset, tilesetOf } from "./linked.ts";
import { listIn, type TiledLayer, type TiledMap } from "./map.ts";
import { type Box, type Placed, turnOf } from "./objects.ts";
import { type Area, areaOf, forEachTile, idsIn, type Patch, shifted } from "./tiles.ts";
import {
  boxOf,
  defaultThing,
  fieldsOf,
  isDisc,
  type Thing,
  THING_TYPES,
  type ThingType,
} from "../../../ricochet/things/kinds.ts";

/** How much of the map a layer must fill to be taken for a backdrop. */
const BACKDROP_COVER = 0.9;

export function roomFrom(
  map: TiledMap,
  tilesets: Tileset[],
  tiles: Patch[],
  objects: Placed[],
): Pick<Conversion, "fields" | "leftOut"> {
  const isUsable = ({ type, outline, line }: Placed): boolean =>
    type === "rope"
      ? line !== undefined
      : THING_TYPES.includes(type as ThingType) && outline !== "free";
  const usable = objects.filter(isUsable);
  const placed = usable.map((object) => ({ ...sized(object), fields: fieldsSetBy(object) }));
  const patches = tiles.map((patch) => asDrawn(patch, tilesets, map));
  const area = areaOf(map, patches, [LIMITS.width, LIMITS.height], placed.map(areaUnder));
  if (!area) {
    throw new Refusal(
      message("imports.roomTooLarge", { width: LIMITS.width, height: LIMITS.height }),
    );
  }
  const walls = mergedWalls(idsIn(area, patches), area);
  const labelsOf = (some: Placed[]): string[] => some.map(({ label }) => label);
  return {
    fields: {
      game: "ricochet",
      size: [area.right - area.left, area.bottom - area.top],
      objects: [...walls, ...placed].map((object) => thingFrom(object, area)),
    },
    leftOut: [
      ...leftOutList("Objects", labelsOf(objects.filter((object) => !isUsable(object)))),
      ...leftOutList("Outlines", labelsOf(usable.filter(losesOutline))),
      ...leftOutList("Bends", labelsOf(usable.filter(({ line = [] }) => line.length > 2))),
      ...leftOutList(
        "Turns",
        labelsOf(usable.filter(({ angle }, at) => angle !== placed[at].angle)),
      ),
      ...leftOutList("ObjectProperties", [...new Set(usable.flatMap(unusedProperties))]),
      ...patches.some(({ isMoved }) => isMoved) ? [message("imports.leftOffsets")] : [],
    ],
  };
}

/** The layers that lie behind the hero and nearly all else. As walls they would fill the room. */
export function backdropsAmong(patches: Patch[], hero: Placed, map: TiledMap): Set<TiledLayer> {
  const area = areaOf(map, patches, [Infinity, Infinity])!;
  const enough = (area.right - area.left) * (area.bottom - area.top) * BACKDROP_COVER;
  const counts = new Map<TiledLayer, number>();
  const behindHero = new Set<TiledLayer>();
  for (const patch of patches) {
    let count = counts.get(patch.layer) ?? 0;
    forEachTile(patch, (x, y) => {
      count++;
      if (x === Math.floor(hero.x) && y === Math.floor(hero.y)) behindHero.add(patch.layer);
    });
    counts.set(patch.layer, count);
  }
  return new Set([...behindHero].filter((layer) => counts.get(layer)! >= enough));
}

/** Applies the offset of the patch's tileset. Tiles whose offsets differ stay in their cells. */
function asDrawn(patch: Patch, tilesets: Tileset[], map: TiledMap): Patch {
  if (tilesets.every(({ offset }) => offset.x === 0 && offset.y === 0)) return patch;
  const ids = new Set<number>();
  forEachTile(patch, (_x, _y, id) => ids.add(id));
  const [first, ...others] = [...ids].map((id) =>
    tilesetOf(tilesets, id)?.offset ?? { x: 0, y: 0 }
  );
  if (others.some(({ x, y }) => x !== first.x || y !== first.y)) return { ...patch, isMoved: true };
  return first ? shifted(patch, first.x, first.y, map) : patch;
}

function isResizable(thing: Thing): boolean {
  return Object.keys(fieldsOf(thing)).some((name) => name === "w" || name === "r");
}

/** The fields that are not drawn, but given as custom properties. */
const PROPERTIES = ["channel", "slide", "shield"];

/** A keyword that the field does not take is left out: `shield` may mean something else in a map. */
function fieldsSetBy({ type, properties }: Placed): Fields {
  const fields = fieldsOf({ type: type as ThingType });
  return Object.fromEntries(properties.flatMap(([name, value]) => {
    const key = fold(name);
    const field = PROPERTIES.includes(key) && value !== "" && fields[key];
    if (!field || ("options" in field && !spelledKeyword(value, [...field.options]))) return [];
    return [[key, key === "slide" ? listIn(value) : value]];
  }));
}

function unusedProperties(object: Placed): string[] {
  const used = fieldsSetBy(object);
  return object.properties.map(([name]) => name).filter((name) => !Object.hasOwn(used, fold(name)));
}

function losesOutline({ type, outline, w, h }: Placed): boolean {
  const thing = defaultThing(type as ThingType);
  if (!isResizable(thing)) return false;
  return isDisc(thing) ? rounded(w) !== rounded(h) : outline === "round";
}

/** An object that is drawn as a point has its kind's usual size. */
function sized(object: Placed): Placed {
  const thing = defaultThing(object.type as ThingType);
  const { w, h } = boxOf(thing);
  if (object.line) return object;
  if (!isResizable(thing)) return { ...object, w, h, angle: "angle" in thing ? object.angle : 0 };
  return { ...object, w: object.w || w, h: object.h || h };
}

function areaUnder({ x, y, w, h, angle, line }: Placed): Area {
  if (line) {
    const [from, to] = [line[0], line.at(-1)!];
    const [left, top] = [Math.min(from.x, to.x), Math.min(from.y, to.y)].map(Math.floor);
    const [right, bottom] = [Math.max(from.x, to.x), Math.max(from.y, to.y)].map(Math.ceil);
    return { left, top, right, bottom };
  }
  const { sin, cos } = turnOf(angle);
  const dx = (Math.abs(w * cos) + Math.abs(h * sin)) / 2;
  const dy = (Math.abs(w * sin) + Math.abs(h * cos)) / 2;
  const [left, top] = [x - dx, y - dy].map((edge) => Math.floor(rounded(edge)));
  const [right, bottom] = [x + dx, y + dy].map((edge) => Math.ceil(rounded(edge)));
  return { left, top, right, bottom };
}

/** Covers the filled tiles with few boxes: each run along a row grows down as far as it can. */
function mergedWalls(ids: number[][], area: Area): Box[] {
  const walls: Box[] = [];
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

function thingFrom({ type, x, y, w, h, angle, line, fields: given }: Box, area: Area): Fields {
  const inRoom = (point: Point): Point => ({
    x: rounded(point.x - area.left),
    y: rounded(area.bottom - point.y),
  });
  if (line) {
    const to = inRoom(line.at(-1)!);
    return { type, ...inRoom(line[0]), to: [to.x, to.y] };
  }
  const measures: Record<string, number> = { w, h, angle, r: (w + h) / 4 };
  const fields = Object.keys(fieldsOf({ type: type as ThingType })).filter((name) =>
    name in measures
  );
  return {
    type,
    ...inRoom({ x, y }),
    ...Object.fromEntries(fields.map((name) => [name, rounded(measures[name])])),
    ...given,
  };
}

/** To a tenth of a millimetre, which also hides that engines differ in a sine's last bits. */
function rounded(metres: number): number {
  return Math.round(metres * 10_000) / 10_000;
}
