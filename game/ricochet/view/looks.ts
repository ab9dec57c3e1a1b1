/** The drawing table: how each kind of thing looks and sounds. */
import type { Sound } from "../../ui/audio/sound.ts";
import type { Bullet } from "../physics/bullet.ts";
import type { Shape } from "../physics/shapes.ts";
import { lengthOf } from "../physics/trig.ts";
import type { ThingType } from "../things/kinds.ts";
import type { Actor } from "./art/actors.ts";
import { drawWalls } from "./art/buildings.ts";
import { INK_WIDTH, type Pen } from "./art/pen.ts";
import { type Costume, HERO, HOSTAGE } from "./art/people/costumes.ts";
import { drawPin, drawPortal, drawTautRope } from "./art/things/fittings.ts";
import { drawGate, drawGlass, drawSwitch, drawTrack } from "./art/things/fixtures.ts";
import { drawBall, drawBarrel, drawCrate } from "./art/things/props.ts";
import { drawSandbags } from "./art/things/sandbags.ts";
import type { Place } from "./places/place.ts";
import { type ParticleStyle, SPLINTER } from "./effects/particles.ts";

export type Look = WallLook | FittedLook | PropLook | PersonLook;

interface SolidLook {
  /** The sound of a bullet's impact on it, and what that chips off. */
  struck?(bullet: Bullet): Sound;
  chips?: ParticleStyle;
}

export interface WallLook extends SolidLook {
  layer: "walls";
  /** Draws all of the kind at once, where they stand, so that their seams need not show. */
  drawAll(pen: Pen, shapes: Shape[], place: Place): void;
}

export interface FittedLook extends SolidLook {
  /** Behind people and props, or in front of them. */
  layer: "fixtures" | "fittings";
  /** Draws one round the origin, unturned. */
  draw(pen: Pen, actor: Actor): void;
  /** Draws in the room, behind all of its kind. */
  drawBehind?(pen: Pen, actor: Actor): void;
}

export interface PropLook extends SolidLook {
  layer: "props";
  /** Draws one round the origin, unturned. It may depend on the shape's size alone. */
  draw(pen: Pen, shape: Shape): void;
  /** No part of the drawing is further than this from the origin. */
  radius(shape: Shape): number;
  /** The pitch of the thud when it lands. */
  thudHz: number;
}

export interface PersonLook {
  layer: "people";
  costume(place: Place, outfit?: number): Costume;
  /** The sound of their death, and the colour of what floats up from it. */
  cry: Sound;
  colour: string;
}

const KNOCK: Sound = [
  { wave: "triangle", hz: 340, toHz: 170, length: 0.1, gain: 0.35 },
  { wave: "noise", hz: 900, length: 0.06, gain: 0.3 },
];
const CLANG: Sound = [
  { wave: "sine", hz: 820, length: 0.5, gain: 0.18 },
  { wave: "sine", hz: 2170, length: 0.3, gain: 0.1 },
  { wave: "square", hz: 1310, length: 0.06, gain: 0.05 },
];
const THUMP: Sound = [{ wave: "noise", hz: 420, toHz: 140, length: 0.2, gain: 0.7 }];
const BANDIT_DOWN: Sound = [
  { wave: "square", hz: 260, toHz: 110, length: 0.16, gain: 0.1 },
  { wave: "triangle", hz: 988, at: 0.08, length: 0.14, gain: 0.16 },
  { wave: "triangle", hz: 1319, at: 0.16, length: 0.3, gain: 0.16 },
];
const FRIEND_DOWN: Sound = [{ wave: "sawtooth", hz: 520, toHz: 130, length: 0.55, gain: 0.14 }];

/** Its pitch drops with each bounce. */
function whine({ path, spent }: Bullet): Sound {
  const hz = 3400 * 0.95 ** Math.min(20, path.length);
  return [
    { wave: "noise", hz: 4200, length: 0.03, gain: 0.25 },
    { wave: "sine", hz, toHz: hz / 3, length: spent ? 0.08 : 0.3, gain: 0.09 },
  ];
}

const WOODEN: Omit<PropLook, "draw"> = {
  layer: "props",
  radius: ({ halfW, halfH }) => lengthOf(halfW, halfH) + INK_WIDTH,
  struck: () => KNOCK,
  thudHz: 160,
};

export const LOOKS: Record<ThingType, Look> = {
  hero: { layer: "people", costume: () => HERO, cry: FRIEND_DOWN, colour: "#ff7a6b" },
  bandit: {
    layer: "people",
    costume: ({ gang }, outfit = 0) => gang[outfit % gang.length],
    cry: BANDIT_DOWN,
    colour: "#ffd75e",
  },
  hostage: { layer: "people", costume: () => HOSTAGE, cry: FRIEND_DOWN, colour: "#ff7a6b" },
  wall: { layer: "walls", drawAll: drawWalls, struck: whine },
  crate: { ...WOODEN, draw: drawCrate, chips: SPLINTER },
  ball: {
    layer: "props",
    draw: drawBall,
    radius: ({ halfW }) => halfW,
    struck: () => CLANG,
    thudHz: 90,
  },
  barrel: { ...WOODEN, draw: drawBarrel },
  sandbag: {
    layer: "walls",
    drawAll: drawSandbags,
    struck: () => THUMP,
    chips: { form: "puff", colour: "#e6d09c", size: 0.22, seconds: 0.7 },
  },
  glass: { layer: "fixtures", draw: drawGlass },
  switch: { layer: "fixtures", draw: drawSwitch, struck: whine },
  gate: { layer: "fixtures", draw: drawGate, drawBehind: drawTrack, struck: () => CLANG },
  portal: { layer: "fixtures", draw: drawPortal },
  rope: { layer: "fittings", draw: drawTautRope },
  pin: { layer: "fittings", draw: drawPin },
};

/** From the back to the front. */
export const LAYERS: Look["layer"][] = ["walls", "fixtures", "people", "props", "fittings"];
