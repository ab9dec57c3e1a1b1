import type english from "../en/result.ts";
import type { Translation } from "../entry.ts";

export default {
  timeBonus: "Tiempo +{points}",
  livesBonus: "Vidas +{points}",
  nextLevel: "Siguiente nivel",
  watchReplay: "Ver repetición",
  newBest: "¡Nuevo récord! Antes: {score}",
  yourName: "Tu nombre",
  addScore: "Anotar",
  checking: "Comprobando…",
  rank: "Estás en el puesto {rank}.",
  hintedOffTables: "Las partidas con pista no entran en la tabla de puntuaciones.",
  winUnhinted: "Gana sin pistas para conseguir la tercera estrella.",
  relaxedOffTables: "Las partidas relajadas dan estrellas, pero no entran en la clasificación.",
  winIsProof: "Esta victoria prueba que el nivel se puede ganar.",
  winIsNoProof: "Esta victoria no cuenta como prueba. {reason}",

  goodTry: "¡Buen intento!",
  withoutClock: "Probar sin reloj",
  keepLives: "Gana sin perder vidas para lograr tres estrellas.",
  backToResult: "Volver al resultado",

  bestCombo: "Mejor combo",
  pairs: "Parejas",
  misses: "Fallos",
  cleared: "Despejado",
  linkAdvice: "Empieza por los bordes: el camino puede rodear el tablero.",
  linkStuckAdvice: "Si una ficha tiene varias parejas, elige la que más despeje.",
  missedPairs: "Parejas para repasar",
  timesMissed: { one: "fallada una vez", other: "fallada {count} veces" },
  practise: "Jugar solo estas",
  practice: "Parejas falladas",

  shots: "Disparos",
  par: "Par",
  banditsLeft: "Bandidos en pie",
  keepToPar: {
    one: "Gana de un solo disparo para lograr tres estrellas.",
    other: "Gana con {count} disparos o menos para lograr tres estrellas.",
  },
  ricochetAimAdvice: "Tómate tu tiempo y sigue la línea de puntos antes de disparar.",
  ricochetAdvice: "Prueba otro rebote: el techo y el suelo también cuentan.",

  lines: "Líneas",
  speed: "Velocidad",
  blocksAdvice: "Mantén la pila baja y plana, sin dejar huecos.",
  blocksPuzzleAdvice: "Las piezas salen siempre en el mismo orden: planea dónde va cada una.",

  share: "Compartir",
  card: "Tarjeta de resultado",
  cardOf: "{title} en Linkshot. Puntos: {score}",
  record: "Nuevo récord",
  relaxed: "Relajado",
  yourTurn: "Te toca: escanea y juega",
  copy: "Copiar",
  download: "Descargar",
  copied: "Copiada. Pégala en un mensaje.",
  copiedAsText:
    "Copiada para un correo o documento. Si solo se pega el texto, copia la imagen con clic derecho o manteniéndola pulsada.",
  copyByHand: "El navegador no dejó copiarla. Haz clic derecho en la imagen o mantenla pulsada.",
  cannotShare: "El navegador no dejó compartirla. Cópiala o descárgala.",
} satisfies Translation<typeof english>;
