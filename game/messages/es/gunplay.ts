import type english from "../en/gunplay.ts";
import type { Translation } from "../entry.ts";

export default {
  firstTimed: "El disparo {number} debe hacerse entre {from} y {to} segundos después de empezar.",
  laterTimed: "El disparo {number} debe hacerse entre {from} y {to} segundos después del anterior.",
  uses: "Se usa en la solución: {thing}.",
  ignores: "No se usa en la solución: {thing}.",
} satisfies Translation<typeof english>;
