/** Every set piece, the difficulty from which it appears, and the titles of a room that it leads. */
import { oneOf, type Wishes } from "../../core/generator.ts";
import { type Random, seededRandom, shuffled } from "../../core/random.ts";
import * as falls from "./falls.ts";
import * as gunfights from "./gunfights.ts";
import * as machines from "./machines.ts";
import * as powder from "./powder.ts";
import type { Order, SetPiece } from "./set_piece.ts";

export interface Idea {
  build(order: Order): SetPiece;
  from: number;
  /** In English, Spanish and Chinese. */
  titles: Words[];
}

export type Words = [en: string, es: string, zh: string];

function idea(build: Idea["build"], from: number, ...titles: Words[]): Idea {
  return { build, from, titles };
}

export const IDEAS: Idea[] = [
  idea(gunfights.yard, 1, ["Over the Wall", "Sobre el muro", "越墙而入"], [
    "No Cover",
    "Sin refugio",
    "无处可藏",
  ]),
  idea(gunfights.porch, 1, ["Back Door", "Puerta trasera", "后门"], [
    "The Long Way",
    "El rodeo",
    "绕远路",
  ]),
  idea(gunfights.sentry, 1, ["Blind Side", "Punto ciego", "盲区"], [
    "The Sentry",
    "El centinela",
    "哨兵",
  ]),
  idea(gunfights.saloon, 1, ["Broken Glass", "Cristales rotos", "碎玻璃"], [
    "Single File",
    "En fila",
    "一字排开",
  ]),
  idea(gunfights.vault, 1.2, ["The Vault", "La cámara", "密室"], [
    "No Way In",
    "Sin entrada",
    "无门可入",
  ]),
  idea(gunfights.lockup, 1.6, ["Jailbreak", "La fuga", "破门"], [
    "Knock First",
    "Llama antes",
    "先敲门",
  ]),
  idea(gunfights.standoff, 2, ["Standoff", "Duelo", "对峙"], [
    "Steady Hand",
    "Pulso firme",
    "手要稳",
  ]),
  idea(gunfights.nest, 2, ["Dug In", "Atrincherados", "死守"], [
    "Air Mail",
    "Correo aéreo",
    "空投",
  ]),
  idea(gunfights.cellar, 3, ["The Cellar", "El sótano", "地窖"], ["Lid Off", "Sin tapa", "揭盖"]),
  idea(falls.hoist, 1, ["Heads Up", "Ojo arriba", "当心头顶"], [
    "Dead Weight",
    "Peso muerto",
    "千钧一发",
  ]),
  idea(powder.magazine, 1, ["Dry Powder", "Pólvora seca", "火药库"], [
    "Bad Company",
    "Mala compañía",
    "危险邻居",
  ]),
  idea(powder.bunker, 1.2, ["Thin Roof", "Techo fino", "薄屋顶"], [
    "Fireworks",
    "Fuegos artificiales",
    "放烟花",
  ]),
  idea(falls.skywalk, 1.2, ["Thin Ice", "Suelo frágil", "如履薄冰"], [
    "Long Drop",
    "Caída libre",
    "一落千丈",
  ]),
  idea(falls.shaft, 1.4, ["Corner Pocket", "A la tronera", "一杆进洞"], [
    "The Well",
    "El pozo",
    "深井",
  ]),
  idea(machines.gallows, 1.4, ["Trapdoor", "La trampilla", "活板门"], [
    "Going Down",
    "Cuesta abajo",
    "脚下留神",
  ]),
  idea(machines.hopper, 1.6, ["Delivery", "La entrega", "送货上门"], [
    "The Hopper",
    "La tolva",
    "漏斗",
  ]),
  idea(falls.wrecker, 1.8, ["Full Swing", "El péndulo", "大摆锤"], [
    "Demolition",
    "El derribo",
    "拆迁",
  ]),
  idea(machines.press, 1.8, ["Low Ceiling", "Techo bajo", "泰山压顶"], [
    "The Press",
    "La prensa",
    "压力机",
  ]),
  idea(machines.ram, 2.2, ["Eviction", "El desalojo", "逐客令"], [
    "Last Push",
    "El empujón",
    "推一把",
  ]),
  idea(machines.lift, 2.6, ["Room Service", "El montacargas", "货梯"], [
    "Next Floor",
    "Piso de arriba",
    "更上一层",
  ]),
  idea(falls.skylight, 1.6, ["Skylight", "La claraboya", "天窗"], [
    "Dropping In",
    "La visita",
    "不速之客",
  ]),
  idea(powder.fuse, 1.8, ["Chain Reaction", "En cadena", "连环爆"], [
    "Two Kegs",
    "Dos barriles",
    "两桶火药",
  ]),
  idea(machines.chute, 1.4, ["Ninepins", "Los bolos", "保龄球"], [
    "Downhill",
    "La rampa",
    "滚下坡",
  ]),
].sort((a, b) => a.from - b.from);

const DECKS = 3;

function ideasAt(difficulty: number): Idea[] {
  return IDEAS.filter(({ from }) => from <= difficulty);
}

/** The idea that a room is named for. A run deals from three decks in turn, so none comes twice running. */
export function leadFor({ seed, difficulty, stage }: Wishes, random: Random): Idea {
  if (stage === undefined) return oneOf(random, ideasAt(difficulty));
  const deck = shuffled(
    seededRandom(seed),
    IDEAS.filter((_, at) => at % DECKS === (stage + seed) % DECKS),
  )
    .filter(({ from }) => from <= difficulty);
  return deck[Math.floor(stage / DECKS) % deck.length];
}

/** `count` different ideas, `lead` first. */
export function castFor(random: Random, difficulty: number, lead: Idea, count: number): Idea[] {
  const others = shuffled(random, ideasAt(difficulty).filter((other) => other !== lead));
  return [lead, ...others].slice(0, count);
}
