import type english from "../en/community.ts";
import type { Translation } from "../entry.ts";

export default {
  noPack: "Ese paquete no existe. Puede que se haya eliminado.",
  stalePack: "Este paquete se ha cambiado en otro sitio desde que se abrió.",
  needsPackKey: "Para eso hace falta la clave de edición de este paquete.",
  packNotInTrash: "Este paquete no está en la papelera.",
  shippedHasNone:
    "Los niveles que vienen con Linkshot no tienen partidas, «me gusta» ni denuncias.",
  noPlay: "Esta partida ya no se conserva. Solo se guardan las últimas.",
  badIndex: "level debe ser la posición de un nivel en el paquete, de 0 a {most}.",
  badBrowser: "Un «me gusta» se identifica con entre 16 y 64 letras, cifras, - o _.",
  badReason: "Explica qué pasa, con entre 1 y {most} caracteres.",
  badCount: "{name} debe ser un número entero a partir de 0.",
  badShare: "{name} debe ser un número de 0 a 1.",
} satisfies Translation<typeof english>;
