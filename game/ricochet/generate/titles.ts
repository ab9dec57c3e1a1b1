/** A room is named for its leading idea and for a spot in its place. */
import { oneOf } from "../../core/generator.ts";
import type { Level } from "../../core/level.ts";
import type { Random } from "../../core/random.ts";
import type { RicochetPlaceName } from "../places.ts";
import type { Idea, Words } from "./ideas.ts";

const SPOTS: Record<RicochetPlaceName, Words[]> = {
  desert: [["Red Mesa", "Mesa Roja", "红台地"], ["Dry Creek", "Arroyo Seco", "枯溪"], [
    "Crow Rock",
    "Peña Cuervo",
    "鸦岩",
  ]],
  town: [["Elm Street", "la calle Olmo", "榆树街"], ["the Bank", "el banco", "银行"], [
    "the Hotel",
    "el hotel",
    "旅馆",
  ]],
  mine: [["Pit Nine", "el pozo nueve", "九号井"], ["Deep Seam", "Veta Honda", "深矿层"], [
    "Tin Hill",
    "Cerro Estaño",
    "锡山",
  ]],
  train: [["the Depot", "el depósito", "车库"], ["Mile Ten", "la milla diez", "十里站"], [
    "the Junction",
    "el empalme",
    "岔道口",
  ]],
  harbour: [["Pier Two", "el muelle dos", "二号码头"], ["Gull Point", "Punta Gaviota", "海鸥角"], [
    "Fog Bay",
    "Bahía Niebla",
    "雾湾",
  ]],
};

export function titleFor(
  random: Random,
  lead: Idea,
  place: RicochetPlaceName,
): Pick<Level, "title" | "translations"> {
  const [[en, es, zh], spot] = [oneOf(random, lead.titles), oneOf(random, SPOTS[place])];
  return {
    title: `${en} at ${spot[0]}`,
    translations: { es: { title: `${es} en ${spot[1]}` }, zh: { title: `${spot[2]}：${zh}` } },
  };
}
