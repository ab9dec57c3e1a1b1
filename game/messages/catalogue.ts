/** Every message in English. It gives the keys their types, and the commands their words. */
import app from "./en/app.ts";
import blocks from "./en/blocks.ts";
import challenge from "./en/challenge.ts";
import community from "./en/community.ts";
import controls from "./en/controls.ts";
import daily from "./en/daily.ts";
import editor from "./en/editor.ts";
import faces from "./en/faces.ts";
import files from "./en/files.ts";
import gamepad from "./en/gamepad.ts";
import grid from "./en/grid.ts";
import gunplay from "./en/gunplay.ts";
import imports from "./en/imports.ts";
import journey from "./en/journey.ts";
import library from "./en/library.ts";
import link from "./en/link.ts";
import looks from "./en/looks.ts";
import result from "./en/result.ts";
import ricochet from "./en/ricochet.ts";
import room from "./en/room.ts";
import server from "./en/server.ts";
import share from "./en/share.ts";

export const ENGLISH = {
  app,
  blocks,
  challenge,
  community,
  controls,
  daily,
  editor,
  faces,
  files,
  gamepad,
  grid,
  gunplay,
  imports,
  journey,
  library,
  link,
  looks,
  result,
  ricochet,
  room,
  server,
  share,
};

type Catalogue = typeof ENGLISH;

/** A part of the catalogue that a page loads as one file. */
export type Area = keyof Catalogue;

/** `area.name`, as in `app.pause`. */
export type MessageKey = { [A in Area]: `${A}.${keyof Catalogue[A] & string}` }[Area];

type Placeholders<Text> = Text extends `${string}{${infer Name}}${infer Rest}`
  ? Name | Placeholders<Rest>
  : Text extends { other: infer Plural } ? "count" | Placeholders<Plural>
  : never;

/** The names of a message's placeholders. */
export type ParamsOf<K extends MessageKey> = K extends `${infer A extends Area}.${infer Name}`
  ? Placeholders<Catalogue[A][Name & keyof Catalogue[A]]>
  : never;

/** The keys of the messages without placeholders, such as labels. */
export type Label = { [K in MessageKey]: [ParamsOf<K>] extends [never] ? K : never }[MessageKey];
