import type english from "../en/blocks.ts";
import type { Translation } from "../entry.ts";

export default {
  tagline: "Gira las piezas que caen, completa filas y ábrete paso.",
  rowTooWide:
    "Esta fila tiene {found} celdas, pero el campo mide {width} de ancho. Acórtala o aumenta el ancho en size.",
  boardTooTall:
    "El tablero tiene {found} filas, pero el campo mide {height} de alto. Quita filas o aumenta el alto en size.",
  tooMuchGarbage:
    "Hay {found} filas de escombros, pero bajo este tablero solo caben de 0 a {room}.",
  nothingToClear: "El objetivo es quitar las celdas iniciales, pero el campo está vacío.",
  askForLines: "Pedir líneas en su lugar",
  fullRows: {
    one: "Una fila ya está completa y se borrará con la primera pieza.",
    other: "{count} filas ya están completas y se borrarán con la primera pieza.",
  },
  removeFullRows: "Quitar las filas completas",
  shortSupply: "El objetivo requiere al menos {needed} piezas, pero la reserva tiene {found}.",
  useBags: "Usar bolsas al azar",
  luckyGarbage:
    "Los escombros cambian en cada partida, así que esta reserva quizá no gane siempre.",
  removeGarbage: "Quitar los escombros",
  shortClock:
    "El objetivo requiere al menos {count} piezas: más de dos por segundo con este reloj.",
  allowSeconds: "Dar {seconds} segundos",
  toppedOut: "La pila rebasó el borde.",
  outOfPieces: "Se acabaron las piezas.",
  endlessHasNoWin: "Un nivel sin fin no tiene objetivo que alcanzar.",
  searchGaveUp:
    "Hay demasiadas formas de colocar estas piezas para probarlas todas. Gana una partida de prueba para demostrarlo.",
  noPlacementWins:
    "Se probaron todas las formas de colocar estas piezas, con deslizamientos, giros y guardado. Ninguna alcanza el objetivo.",
  notWithThisSeed: "El inicio al azar que se probó no se puede ganar, pero otro quizá sí.",
  tooManyMoves:
    "La victoria encontrada requiere más movimientos de los que caben en una repetición.",
  winnableIn: { one: "Se gana con una pieza", other: "Se gana con {count} piezas" },
  factHasty: "Un bot que nunca planifica gana {wins} de {games} partidas.",
  factTucks: {
    one: "La solución desliza o gira una pieza bajo un saliente.",
    other: "La solución desliza o gira {count} piezas bajo salientes.",
  },
  factPace: {
    one: "El reloj exige una pieza por minuto.",
    other: "El reloj exige {count} piezas por minuto.",
  },
} satisfies Translation<typeof english>;
