/** A Tiled map: a Ricochet room if it has a hero, otherwise a Link board. */
import { type Message, message, Refusal } from "../../../core/message.ts";
import { MAX_SIDE, WALL_MARK } from "../../../link/board/marks.ts";
import type { OpenOptions } from "../../opened.ts";
import { type Fields, fold } from "../../schema/data.ts";
import { loadSchemas } from "../../schema/schema.ts";
import { spelledKeyword } from "../../schema/spellings.ts";
import { shortened } from "../../text/quoting.ts";
import { TooManyCells } from "../cells/sheet.ts";
import { type Conversion, leftOutList } from "../conversion.ts";
import { boardFrom } from "../grid/board.ts";
import { linkedFiles } from "./linked.ts";
import { entriesOf, listIn, type TiledLayer, type TiledMap, tiledMapFrom } from "./map.ts";
import { objectsOf } from "./objects.ts";
import { backdropsAmong, roomFrom } from "./room.ts";
import { areaOf, idsIn, type Patch, patchesOf } from "./tiles.ts";

/** `data` is a JSON map, or an XML one as `tmx.ts` gives it. */
export async function fromTiled(data: Fields, options: OpenOptions): Promise<Conversion> {
  const map = tiledMapFrom(data);
  const linked = linkedFiles(options);
  const tilesets = await linked.tilesets(map.tilesets);
  const objects = await objectsOf(map, tilesets, linked);
  const hero = objects.find(({ type }) => type === "hero");
  const tileLayers = map.layers.filter(({ type }) => type === "tilelayer");
  const named = tileLayers.find(({ name }) => fold(name) === "board");
  // One of the objects that cannot be told may be the hero.
  if (!hero && !named && objects.some(({ isUnknown }) => isUnknown)) {
    throw new Refusal(message("imports.needsLinked", { files: linked.faults()[0] }));
  }
  if (!hero && tileLayers.length === 0) throw new Refusal(message("imports.noTileLayer"));

  const usable = map.layers.filter((layer) =>
    tileLayers.includes(layer) || (hero && layer.objects.length > 0)
  );
  const all = hero && await patchesOf(map, tileLayers);
  const backdrops = hero && backdropsAmong(all!, hero, map);
  const board = named ?? tileLayers.find((layer) => !isWalls(layer));
  const kept = new Set(usable.filter((layer) =>
    options.keep?.get(layer.path) ??
      (backdrops ? !backdrops.has(layer) : layer === board || isWalls(layer))
  ));
  const isKept = ({ layer }: { layer: TiledLayer }): boolean => kept.has(layer);
  const made = all
    ? roomFrom(map, tilesets, all.filter(isKept), objects.filter(isKept))
    : boardOf(map, await patchesOf(map, [...kept]), options);

  const unused = map.layers.filter((layer) =>
    !kept.has(layer) && (layer.type !== "objectgroup" || layer.objects.length > 0)
  );
  const layerProperties = [...kept].flatMap(({ properties }) => entriesOf(properties, "name"));
  const leftOut = [
    ...linked.faults(),
    ...made.leftOut,
    ...leftOutList("Layers", unused.map(nameOf)),
    ...leftOutList("LayerProperties", [...new Set(layerProperties.map(([name]) => name))]),
  ];
  const fields = { ...await fieldsFromProperties(map, made.fields, leftOut), ...made.fields };
  const parts = usable.map((layer) => ({
    id: layer.path,
    name: message("imports.partLayer", { name: shortened(nameOf(layer)) }),
    kept: kept.has(layer),
  }));
  const source = message("imports.sourceTiled");
  return { ...made, source, leftOut, fields, parts: parts.length > 1 ? parts : [] };
}

function nameOf({ name, path }: TiledLayer): string {
  return name || path;
}

function isWalls({ name }: TiledLayer): boolean {
  return fold(name) === "walls";
}

/** Where several layers have a tile, the upper one counts. */
function boardOf(
  map: TiledMap,
  patches: Patch[],
  { assign }: OpenOptions,
): Omit<Conversion, "source"> {
  const area = areaOf(map, patches, [MAX_SIDE, MAX_SIDE]);
  if (!area) throw new TooManyCells();
  const wallIds = idsIn(area, patches.filter(({ layer }) => isWalls(layer)));
  const ids = idsIn(area, patches.filter(({ layer }) => !isWalls(layer)));
  const { rows, values, leftOut } = boardFrom(ids.map((row) => row.map(String)), assign);
  const board = rows.map((row, y) =>
    [...row].map((mark, x) => wallIds[y][x] ? WALL_MARK : mark).join("")
  );
  const covered = ids.flatMap((row, y) => row.filter((id, x) => id && wallIds[y][x])).length;
  if (covered > 0) leftOut.push(message("imports.leftUnderWalls", { count: covered }));
  if (patches.some(({ isMoved }) => isMoved)) leftOut.push(message("imports.leftOffsets"));
  return { fields: { game: "link", board }, values, leftOut };
}

/** Map properties set the level's fields, but for those that the map's content has set. */
async function fieldsFromProperties(
  map: TiledMap,
  drawn: Fields,
  leftOut: Message[],
): Promise<Fields> {
  const { entries } = (await loadSchemas(drawn.game as string)).level;
  const settable = Object.keys(entries).filter((key) => !(key in drawn) && key !== "format");
  const fields: Fields = {};
  const unused: string[] = [];
  for (const [name, value] of map.properties) {
    const key = spelledKeyword(name, settable) as string | undefined;
    // In other games' maps, `ammo` is a number.
    if (key === "ammo" && /[a-z]/i.test(String(value))) fields.ammo = listIn(value);
    else if (key && key !== "ammo") fields[key] = value === "" ? undefined : value;
    else unused.push(name);
  }
  leftOut.push(...leftOutList("Properties", unused));
  return fields;
}
