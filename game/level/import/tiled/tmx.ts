/** Tiled's XML files (map, tileset and template) as the data that their JSON twins hold. */
import type { Fields } from "../../schema/data.ts";
import { childrenOf, nameOf, readXml, type XmlElement } from "../xml.ts";

const NUMERIC = /^(x|y|g?id|firstgid|rotation|offset[xy]|(tile)?(width|height))$/;
const LAYER_TYPES = new Map([
  ["layer", "tilelayer"],
  ["objectgroup", "objectgroup"],
  ["imagelayer", "imagelayer"],
  ["group", "group"],
]);

/** `type` is the root element's name. */
export function dataFromXml(text: string): Fields {
  const root = readXml(text);
  const type = nameOf(root);
  if (type === "tileset") return { ...tilesetOf(root), type };
  const tilesets = childrenOf(root, "tileset").map(tilesetOf);
  if (type === "template") {
    return { type, tileset: tilesets[0], object: childrenOf(root, "object").map(objectOf)[0] };
  }
  const infinite = root.attributes.infinite === "1";
  return { ...fieldsOf(root), type, infinite, tilesets, layers: layersIn(root) };
}

/** An element's attributes and custom properties. */
function fieldsOf(element: XmlElement): Fields {
  const attributes = Object.entries(element.attributes)
    .map(([key, value]) => [key, NUMERIC.test(key) ? numberOr(value) : value]);
  const properties = childrenOf(element, "properties", "property")
    .map(({ attributes: { name, value }, text }) => ({ name, value: value ?? text }));
  return { ...Object.fromEntries(attributes), ...properties.length > 0 && { properties } };
}

/** Text that is no number is kept, for the refusal to quote. */
function numberOr(text: string): number | string {
  return text.trim() !== "" && Number.isFinite(Number(text)) ? Number(text) : text;
}

function layersIn(parent: XmlElement): Fields[] {
  return childrenOf(parent).filter((child) => LAYER_TYPES.has(nameOf(child))).map((layer) => ({
    ...fieldsOf(layer),
    ...childrenOf(layer, "data").map(tilesOf)[0],
    type: LAYER_TYPES.get(nameOf(layer)),
    objects: childrenOf(layer, "object").map(objectOf),
    layers: layersIn(layer),
  }));
}

function tilesOf(data: XmlElement): Fields {
  const { encoding, compression } = data.attributes;
  const idsIn = (holder: XmlElement): unknown => {
    if (encoding === "base64") return holder.text.trim();
    if (encoding === "csv") return holder.text.trim().replace(/,$/, "").split(",").map(numberOr);
    return childrenOf(holder, "tile").map(({ attributes }) => numberOr(attributes.gid ?? "0"));
  };
  const chunks = childrenOf(data, "chunk").map((chunk) => ({
    ...fieldsOf(chunk),
    data: idsIn(chunk),
  }));
  // An empty layer of an infinite map has neither chunks nor tiles.
  const isEmpty = childrenOf(data).length === 0 && data.text.trim() === "";
  return chunks.length > 0 || isEmpty
    ? { compression, chunks }
    : { compression, data: idsIn(data) };
}

function objectOf(object: XmlElement): Fields {
  const shapes = childrenOf(object).map(nameOf).filter((name) => name !== "properties");
  const [line] = childrenOf(object, "polyline");
  const polyline = line?.attributes.points?.trim().split(/\s+/).map((point) => {
    const [x, y] = point.split(",").map(numberOr);
    return { x, y };
  });
  return {
    ...Object.fromEntries(shapes.map((shape) => [shape, true])),
    ...polyline && { polyline },
    ...fieldsOf(object),
  };
}

function tilesetOf(tileset: XmlElement): Fields {
  const tiles = childrenOf(tileset, "tile").map((tile) => {
    const [image] = childrenOf(tile, "image").map(fieldsOf);
    return { imagewidth: image?.width, imageheight: image?.height, ...fieldsOf(tile) };
  });
  return {
    ...fieldsOf(tileset),
    tileoffset: childrenOf(tileset, "tileoffset").map(fieldsOf)[0],
    tiles,
  };
}
