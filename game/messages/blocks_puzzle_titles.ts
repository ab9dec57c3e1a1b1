/** The words of generated Blocks puzzles, whose titles are like "Marble Steps". */
import type { Phrase } from "./phrase.ts";

/** By the shape of the hollow. */
export const PUZZLE_NAMES = {
  prints: [
    { en: "Footprints", es: "Huellas", zh: "脚印" },
    { en: "Battlements", es: "Almenas", zh: "城垛" },
    { en: "Moulds", es: "Moldes", zh: "模具" },
  ],
  bowl: [
    { en: "Bowl", es: "Cuenco", zh: "碗" },
    { en: "Crater", es: "Cráter", zh: "陨坑" },
    { en: "Basin", es: "Pila", zh: "盆地" },
  ],
  peak: [
    { en: "Peak", es: "Pico", zh: "山峰" },
    { en: "Hill", es: "Colina", zh: "山丘" },
    { en: "Spire", es: "Aguja", zh: "尖塔" },
  ],
  wells: [
    { en: "Wells", es: "Pozos", zh: "双井" },
    { en: "Fangs", es: "Colmillos", zh: "獠牙" },
    { en: "Trident", es: "Tridente", zh: "三叉戟" },
  ],
  stairs: [
    { en: "Steps", es: "Peldaños", zh: "台阶" },
    { en: "Slope", es: "Ladera", zh: "斜坡" },
    { en: "Cliff", es: "Risco", zh: "悬崖" },
  ],
  dig: [
    { en: "Quarry", es: "Cantera", zh: "采石场" },
    { en: "Mine", es: "Mina", zh: "矿井" },
    { en: "Layers", es: "Capas", zh: "岩层" },
  ],
  ravine: [
    { en: "Ravine", es: "Barranco", zh: "峡谷" },
    { en: "Chimney", es: "Chimenea", zh: "烟囱" },
    { en: "Rift", es: "Grieta", zh: "裂缝" },
  ],
  jar: [
    { en: "Jar", es: "Tinaja", zh: "罐子" },
    { en: "Cave", es: "Cueva", zh: "洞穴" },
    { en: "Cellar", es: "Bodega", zh: "地窖" },
  ],
  lock: [
    { en: "Lock", es: "Cerradura", zh: "机关锁" },
    { en: "Vault", es: "Cámara", zh: "宝库" },
    { en: "Keyholes", es: "Cerrojos", zh: "锁孔" },
  ],
} satisfies Record<string, Phrase[]>;

export const STONES: Phrase[] = [
  { en: "Granite", es: "granito", zh: "花岗岩" },
  { en: "Marble", es: "mármol", zh: "大理石" },
  { en: "Slate", es: "pizarra", zh: "板岩" },
  { en: "Basalt", es: "basalto", zh: "玄武岩" },
  { en: "Quartz", es: "cuarzo", zh: "石英" },
  { en: "Flint", es: "pedernal", zh: "燧石" },
  { en: "Onyx", es: "ónice", zh: "玛瑙" },
  { en: "Copper", es: "cobre", zh: "紫铜" },
  { en: "Iron", es: "hierro", zh: "黑铁" },
  { en: "Crystal", es: "cristal", zh: "水晶" },
];

export const PUZZLE_ADVICE = {
  fill: {
    en: "Fill the hollow to clear the wall. Every piece has its place.",
    es: "Rellena el hueco para quitar el muro. Cada pieza tiene su sitio.",
    zh: "填满空缺，消掉整面墙。每个方块都有它的位置。",
  },
  dig: {
    en: "Clear each layer to open the one below it.",
    es: "Quita cada capa para abrir la de debajo.",
    zh: "消掉一层，才能打开下一层。",
  },
  hold: {
    en: "There is no piece to spare. If one comes too early, hold it.",
    es: "No sobra ninguna pieza. Si una llega antes de tiempo, guárdala.",
    zh: "没有多余的方块。来得太早的，先暂存起来。",
  },
  tuck: {
    en: "Lower a piece gently, then slide or turn it under the ledge.",
    es: "Baja una pieza despacio y deslízala o gírala bajo el saliente.",
    zh: "让方块慢慢落下，再平移或旋转到凸檐下面。",
  },
  spin: {
    en: "Try a spin: lower the piece as far as it goes, then turn it.",
    es: "Prueba un giro: baja la pieza hasta el tope y gírala.",
    zh: "试试转进去：先把方块放到底，再旋转。",
  },
} satisfies Record<string, Phrase>;
