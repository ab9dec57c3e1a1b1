/** A Tiled JSON map: a Ricochet room if it has a hero, otherwise a Link board. */
import { type Message, message, Refusal } from "../../../core/message.ts";
import { MAX_SIDE, WALL_MARK } from "../../../link/board/marks.ts";
import { type Fields, fold } from "../../schema/data.ts";
import type { OpenOptions } from "../../opened.ts";
import { loadSchemas } from "../../schema/schema.ts";
import { spelledKeyword } from "../../schema/spellings.ts";
import { boardFrom, boardTooLarge } from "../grid/board.ts";
import { type Conversion, listed } from "../conversion.ts";
import { type TiledLayer, type TiledMap, tiledMapFrom } from "./map.ts";
import { objectsOf, roomFrom } from "./room.ts";
import { areaOf, idsIn, patchesOf } from "./tiles.ts";

export async function fromTiled(json: Fields, options: OpenOptions): Promise<Conversion> {
  const map = tiledMapFrom(json);
  const objects = objectsOf(map);
  const leftOut: Message[] = [];
  const { fields, values } = objects.some(({ type }) => type === "hero")
    ? { fields: await roomFrom(map, objects, leftOut), values: undefined }
    : await boardOf(map, options, leftOut);
  leaveOutLayers(map.layers.filter(({ type }) => type === "imagelayer"), leftOut);
  const isAskew = ({ type, offsetx, offsety }: TiledLayer): boolean =>
    type === "tilelayer" && (offsetx % map.tilewidth !== 0 || offsety % map.tileheight !== 0);
  if (map.layers.some(isAskew)) leftOut.push(message("imports.leftOffsets"));
  const withProperties = { ...await fieldsFromProperties(map, fields, leftOut), ...fields };
  return { source: message("imports.sourceTiled"), leftOut, values, fields: withProperties };
}

async function boardOf(
  map: TiledMap,
  { assign }: OpenOptions,
  leftOut: Message[],
): Promise<Pick<Conversion, "fields" | "values">> {
  const tileLayers = map.layers.filter(({ type }) => type === "tilelayer");
  const walls = tileLayers.filter(({ name }) => fold(name) === "walls");
  const others = tileLayers.filter(({ name }) => fold(name) !== "walls");
  const tiles = others.find(({ name }) => fold(name) === "board") ?? others[0];
  if (tileLayers.length === 0) throw new Refusal(message("imports.noTileLayer"));
  const patches = await patchesOf(map, tiles ? [tiles, ...walls] : walls);
  const area = areaOf(map, patches, [MAX_SIDE, MAX_SIDE]);
  if (!area) throw boardTooLarge();
  const wallIds = idsIn(area, patches.filter(({ layer }) => layer !== tiles));
  const ids = idsIn(area, patches.filter(({ layer }) => layer === tiles));
  const board = boardFrom(ids.map((row) => row.map(String)), assign);
  const rows = board.rows.map((row, y) =>
    [...row].map((mark, x) => wallIds[y][x] ? WALL_MARK : mark).join("")
  );
  leftOut.push(...board.leftOut);
  const covered = ids.flatMap((row, y) => row.filter((id, x) => id && wallIds[y][x])).length;
  if (covered > 0) leftOut.push(message("imports.leftUnderWalls", { count: covered }));
  const objectLayers = map.layers.filter(({ objects }) => objects.length > 0);
  leaveOutLayers([...others.filter((layer) => layer !== tiles), ...objectLayers], leftOut);
  return { fields: { game: "link", board: rows }, values: board.values };
}

function leaveOutLayers(layers: TiledLayer[], leftOut: Message[]): void {
  if (layers.length === 0) return;
  const names = listed(layers.map(({ name, path }) => name || path));
  leftOut.push(message("imports.leftLayers", { count: layers.length, names }));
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
    if (key) fields[key] = value === "" ? undefined : value;
    else unused.push(name);
  }
  if (unused.length > 0) {
    leftOut.push(
      message("imports.leftProperties", { count: unused.length, names: listed(unused) }),
    );
  }
  return fields;
}
