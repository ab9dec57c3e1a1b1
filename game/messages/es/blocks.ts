import type english from "../en/blocks.ts";
import type { Translation } from "../entry.ts";

export default {
  tagline: "Gira las piezas que caen, completa filas y ábrete paso.",

  // Refusals and problems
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
  askForFewer: { one: "Pedir una línea", other: "Pedir {count} líneas" },
  useBags: "Usar bolsas al azar",
  luckyGarbage:
    "Los escombros cambian en cada partida, así que esta reserva quizá no gane siempre.",
  removeGarbage: "Quitar los escombros",
  shortClock:
    "El objetivo requiere al menos {count} piezas: más de dos por segundo con este reloj.",
  tooLong:
    "El objetivo requiere al menos {count} piezas: demasiadas para una partida, que acaba a las dos horas o a las 40 000 jugadas.",

  // How a life is lost
  toppedOut: "La pila rebasó el borde.",
  outOfPieces: "Se acabaron las piezas.",

  // Verdicts and difficulty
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

  // Moves and gestures
  left: "Izquierda",
  right: "Derecha",
  cw: "Girar a la derecha",
  ccw: "Girar a la izquierda",
  soft: "Bajar",
  hard: "Soltar",
  hold: "Guardar",
  drag: "Arrastra a un lado",
  dragLeft: "Arrastra a la izquierda",
  dragRight: "Arrastra a la derecha",
  dragDown: "Arrastra abajo",
  tap: "Toca",
  flickDown: "Desliza rápido abajo",
  flickUp: "Desliza rápido arriba",

  // In play
  field: "Campo",
  next: "Siguientes",
  speed: "Velocidad",
  pieces: "Piezas",
  lines: "Líneas",
  toGo: "Faltan",
  linesOf: "{lines}/{goal} líneas",
  rowsLeft: { one: "Falta {count} fila", other: "Faltan {count} filas" },
  lineCount: { one: "{count} línea", other: "{count} líneas" },
  tSpin: "¡Giro en T!",
  miniTSpin: "Minigiro en T",
  backToBack: "Consecutivo",
  combo: "Combo ×{count}",
  speedIs: "Velocidad {speed}",
  lifeLost: "Otra vez",
  scoreRestarts: "Los puntos vuelven a 0.",
  lastLifeCounts: "Cada vida empieza el nivel de nuevo, así que solo puntúa la última.",
  allLives: "Entre las {lives} vidas: {points} puntos y {lines}.",
  linesGoal: { one: "Completa una línea", other: "Completa {count} líneas" },
  clearGoal: "Quita las filas iniciales",
  endlessGoal: "Sin fin: un solo intento",
  pieceCount: { one: "Una sola pieza", other: "{count} piezas fijas" },
  garbageCount: { one: "Una fila de escombros", other: "{count} filas de escombros" },
  tipSlide: "Lleva el cuadrado sobre el hueco izquierdo.",
  tipDrop: "El contorno marca dónde caerá. Suéltalo.",
  tipHold: "¿Esta no encaja? Guárdala.",
  tipTurn: "Pon de pie la pieza larga.",
  tipFill: "Llena una fila de pared a pared y se borrará.",

  // Settings and quick play
  tuneScaffold: "Andamio",
  tuneLanterns: "Farolillos",
  tuneNightShift: "Turno de noche",
  background: "Color del campo",
  night: "Noche",
  plum: "Ciruela",
  forest: "Bosque",
  slate: "Pizarra",
  paper: "Papel",
  repeatDelay: "Repetición: espera",
  repeatRate: "Repetición: cada",
  keysHelp: "Elige una tecla para cambiarla. Retroceso la quita.",
  pressKey: "Pulsa…",
  mainKey: "{action}: {key}",
  secondKey: "{action}, segunda tecla: {key}",
  leftKey: "{key} izq.",
  rightKey: "{key} der.",
  noKey: "Este movimiento no tiene tecla.",
  onlyKey: "Sin cambios: {key} es la única tecla de «{action}». Dale antes otra a ese movimiento.",
  keyMoved: "{key} era de «{action}», que ahora tiene {keys}.",
  takesKey: "Al jugar, {key} ya no activa ni desactiva «{action}». Usa su botón.",
  takesPauseKey: "Al jugar, {key} ya no pausa. Usa Esc.",
  reset: "Restablecer los ajustes",
  goal: "Objetivo",
  startSpeed: "Velocidad inicial",
  garbageRows: "Filas de escombros",

  // The editor
  stone: "Piedra",
  colour: "Color",
  colourOf: "Color de la {kind}",
  cellCount: { one: "{count} celda", other: "{count} celdas" },
  garbageRoom: "Los escombros suben el tablero esta altura",
  linesChoice: "Líneas",
  clearChoice: "Vaciar el tablero",
  endlessChoice: "Sin fin",
  supply: "Reserva de piezas",
  bags: "Bolsas de siete al azar",
  supplyHelp: "Para un acertijo, indica las piezas en orden.",
  notAPiece: "«{found}» no es una pieza. Usa I, J, L, O, S, T y Z.",
  tooManyPieces: "Una reserva admite {count} piezas como máximo.",
  addPiece: "Añadir {kind}",
  removePiece: "Quitar la última pieza",
  templateBlank: "En blanco",
  templateSpin: "Giro en T",
  templateJigsaw: "Rompecabezas",
  templateDig: "Excavación",
  templateMarathon: "Maratón",
} satisfies Translation<typeof english>;
