/** The tiles of a Tiled map's layers, however they are stored. */
import { LIMITS } from "../../../core/limits.ts";
import { message } from "../../../core/message.ts";
import { fromBase64 } from "../../text/base64.ts";
import { inflate } from "../../text/compression.ts";
import { pathTo, refusalAt, unexpected } from "../../schema/data.ts";
import { shown } from "../../text/quoting.ts";
import { tooLarge } from "../../text/size.ts";
import type { TiledLayer, TiledMap } from "./map.ts";

/** In tiles, y down. `right` and `bottom` are just outside. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** A layer, or one chunk of a layer of an infinite map. */
export interface Patch {
  layer: TiledLayer;
  x: number;
  y: number;
  width: number;
  ids: Uint32Array;
  /** Whether it was drawn between whole tiles, and has been moved onto them. */
  isMoved: boolean;
}

/** The top four bits of an id say how the tile is flipped. */
export const ID_BITS = 0x0fff_ffff;

const ID_BYTES = 4;
const FORMATS = new Map<string, CompressionFormat>([["zlib", "deflate"], ["gzip", "gzip"]]);

export async function patchesOf(map: TiledMap, layers: TiledLayer[]): Promise<Patch[]> {
  const patches: Patch[] = [];
  let bytes = 0;
  for (const layer of layers) {
    for (const [index, chunk] of (layer.chunks ?? [layer]).entries()) {
      const owner = layer.chunks ? pathTo(`${layer.path}.chunks`, index) : layer.path;
      const [width, height] = [chunk.width || map.width, chunk.height || map.height];
      bytes += width * height * ID_BYTES;
      if (bytes > LIMITS.packBytes) throw tooLarge("packBytes");
      const ids = await idsOf(chunk.data, layer, width * height, `${owner}.data`);
      const patch = { layer, x: chunk.x, y: chunk.y, width, ids, isMoved: false };
      patches.push(shifted(patch, layer.offsetx, layer.offsety, map));
    }
  }
  return patches;
}

/** Moves a patch by some pixels, to the nearest whole tile. */
export function shifted(patch: Patch, across: number, down: number, map: TiledMap): Patch {
  return {
    ...patch,
    x: patch.x + Math.round(across / map.tilewidth),
    y: patch.y + Math.round(down / map.tileheight),
    isMoved: patch.isMoved || across % map.tilewidth !== 0 || down % map.tileheight !== 0,
  };
}

/** The least area that holds every one of `areas`. */
function around(areas: Area[]): Area {
  const bounds = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { left, top, right, bottom } of areas) {
    bounds.left = Math.min(bounds.left, left);
    bounds.top = Math.min(bounds.top, top);
    bounds.right = Math.max(bounds.right, right);
    bounds.bottom = Math.max(bounds.bottom, bottom);
  }
  return bounds;
}

/**
 * The part of a map that becomes the level: all of it if it has a size and that fits, otherwise
 * what its tiles and `objects` take up. Gives nothing if even that is too large.
 */
export function areaOf(
  map: TiledMap,
  patches: Patch[],
  [maxWidth, maxHeight]: [number, number],
  objects: Area[] = [],
): Area | undefined {
  const tiles = around(patches.map(filledArea));
  const whole = around([tiles, { left: 0, top: 0, right: map.width, bottom: map.height }]);
  const used = around([tiles, ...objects]);
  const isBare = used.left > used.right;
  return (isBare ? [whole] : map.infinite ? [used] : [whole, used]).find((area) =>
    area.right - area.left <= maxWidth && area.bottom - area.top <= maxHeight
  );
}

/** The ids in an area that holds every tile, row by row. */
export function idsIn(area: Area, patches: Patch[]): number[][] {
  const row = (): number[] => Array<number>(area.right - area.left).fill(0);
  const rows = Array.from({ length: area.bottom - area.top }, row);
  for (const patch of patches) {
    forEachTile(patch, (x, y, id) => rows[y - area.top][x - area.left] = id);
  }
  return rows;
}

export function forEachTile(patch: Patch, visit: (x: number, y: number, id: number) => void): void {
  const { x, y, width, ids } = patch;
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index] & ID_BITS;
    if (id !== 0) visit(x + index % width, y + Math.floor(index / width), id);
  }
}

function filledArea(patch: Patch): Area {
  let area = around([]);
  forEachTile(patch, (x, y) => {
    area = around([area, { left: x, top: y, right: x + 1, bottom: y + 1 }]);
  });
  return area;
}

async function idsOf(
  data: unknown,
  layer: TiledLayer,
  count: number,
  path: string,
): Promise<Uint32Array> {
  const ids = typeof data === "string"
    ? await unpack(data, layer, count * ID_BYTES, path)
    : listedIds(data, path);
  if (ids.length === count) return ids;
  throw refusalAt(path, message("imports.tileCount", { found: ids.length, count }));
}

function listedIds(data: unknown, path: string): Uint32Array {
  const isId = (id: unknown): boolean => Number.isInteger(id) && Math.abs(id as number) < 2 ** 32;
  if (Array.isArray(data) && data.every(isId)) return Uint32Array.from(data);
  const found = Array.isArray(data) ? data.find((id) => !isId(id)) : data ?? null;
  throw unexpected(found, message("imports.allowIds"), path);
}

async function unpack(
  data: string,
  { compression, path: layerPath }: TiledLayer,
  size: number,
  path: string,
): Promise<Uint32Array> {
  const format = FORMATS.get(compression);
  const zstd = compression === "zstd" ? await import("./zstd.ts") : undefined;
  if (compression && !format && !zstd) {
    const reason = message("imports.tileCompression", { found: shown(compression) });
    throw refusalAt(`${layerPath}.compression`, reason);
  }
  let bytes: Uint8Array | undefined;
  try {
    const packed = fromBase64(data);
    bytes = format
      ? await inflate(packed, format, LIMITS.packBytes)
      : await zstd?.unpackZstd(packed, size) ?? packed;
  } catch {
    throw refusalAt(path, message("imports.tilesDamaged"));
  }
  if (!bytes) throw tooLarge("packBytes");
  const view = new DataView(bytes.buffer);
  const ids = new Uint32Array(Math.floor(bytes.length / ID_BYTES));
  return ids.map((_, index) => view.getUint32(index * ID_BYTES, true));
}
