import type english from "../en/controls.ts";
import type { Translation } from "../entry.ts";

export default {
  space: "Espacio",
  nothingDone: "No se hizo nada.",
  notChanged: "No se cambió.",
  refused: "{outcome} {reason}",
  cannotBe: "{label} no puede ser «{text}». {expected}",
  cannotBeEmpty: "{label} no puede quedar en blanco.",
  expectText: "Escribe al menos un carácter.",
} satisfies Translation<typeof english>;
