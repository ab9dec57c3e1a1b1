import type english from "../en/daily.ts";
import type { Translation } from "../entry.ts";

export default {
  title: "Niveles del día",
  today: "Hoy",
  todaysTable: "Puntuaciones de hoy",
  noStreak: "Gana hoy y empieza una racha",
  monthBefore: "Mes anterior",
  monthAfter: "Mes siguiente",
  daysWon: { one: "{count} día ganado", other: "{count} días ganados" },
  about:
    "Todo el mundo juega el mismo nivel en la misma fecha. Abre un día que te saltaste: si lo ganas, recuperas la racha.",
  copy: "Copiar resultado",
  yourResult: "Tu resultado",
  copied: "Copiado. Pégalo en un chat.",
  copyByHand: "Está seleccionado. Cópialo con Ctrl+C o mantenlo pulsado.",
  notYet:
    "Según el reloj del servidor, ese día aún no ha llegado. Revisa la fecha de este dispositivo.",
} satisfies Translation<typeof english>;
