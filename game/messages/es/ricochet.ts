import type english from "../en/ricochet.ts";
import type { Translation } from "../entry.ts";

export default {
  tagline: "Haz rebotar la bala por la sala y acaba con todos los bandidos.",
  hero: "Héroe",
  bandit: "Bandido",
  hostage: "Rehén",
  wall: "Muro",
  crate: "Caja",
  ball: "Bola de hierro",
  barrel: "Barril",
  tooManyMoving: "La sala tiene {count} objetos móviles; el límite es {limit}.",
  noHero: "No hay héroe. Coloca uno.",
  manyHeroes: "Hay {count} héroes. Un nivel tiene solo uno.",
  keepFirstHero: "Conservar el primero",
  noBandit: "No hay bandidos. Coloca al menos uno.",
  outside: "{thing}: está fuera de la sala.",
  pastEdge: "{thing}: sobresale del borde de la sala.",
  moveInside: "Mover adentro",
  overlap: "Dos objetos se solapan: {thing} y {other}.",
  parOverBullets: "El par es {par}, más que el número de balas, {bullets}.",
  setPar: "Fijar el par en {par}",
  mustRetry: "El intento ha fallado. Reinténtalo primero.",
  heroDead: "El héroe ha caído.",
  hostageDead: "Ha caído un rehén.",
  noBullets: "No quedan balas.",
  retriedLastLife: "Ese reintento te costó la última vida.",
  foundNoWin:
    "El solucionador no encontró disparos ganadores. Gana una partida de prueba sin perder vidas para demostrar el nivel.",
  foundTooSlow:
    "El solucionador encontró disparos ganadores, pero no pudo hacerlos dentro del tiempo límite.",
  winsUntouched: "El nivel se gana solo: todos los bandidos caen sin disparar.",
  losesUntouched: "El nivel se pierde solo: el héroe o un rehén cae sin disparar.",
  diesUntouched: "Un bandido cae antes del primer disparo.",
  winnableIn: { one: "Se gana con 1 disparo", other: "Se gana con {count} disparos" },
  aimWidth: "El ángulo ganador tiene un margen de unos {degrees}°.",
  narrowestAim: "El disparo más justo de la solución tiene un margen de unos {degrees}°.",
  dialKey:
    "En el dial, las marcas verdes largas llevan a la victoria; las rojas cortas matan al héroe o a un rehén.",
  setTime: "Dar {seconds} segundos",
} satisfies Translation<typeof english>;
