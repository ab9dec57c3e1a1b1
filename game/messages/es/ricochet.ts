import type english from "../en/ricochet.ts";
import type { Translation } from "../entry.ts";

export default {
  name: "Rebote",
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
} satisfies Translation<typeof english>;
