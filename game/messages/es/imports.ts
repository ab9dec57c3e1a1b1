import type english from "../en/imports.ts";
import type { Translation } from "../entry.ts";

export default {
  // Imports
  sourceGrid: "Cuadrícula",
  sourceTiled: "Mapa de Tiled",
  sourceKMahjongg: "Disposición de KMahjongg",
  sourceKyodai: "Disposición de Kyodai",
  sourceFumen: "Diagrama fumen",
  unknownFormat:
    "No es un nivel, un paquete, una repetición ni un enlace, ni tampoco una cuadrícula, un mapa JSON de Tiled, una disposición de mahjong o un fumen.",
  xml: "Esto es XML. Si es un mapa de Tiled, guárdalo desde Tiled como JSON (.tmj).",
  boardTooLarge: "No cabe en un tablero de Enlace: el límite es de {max} × {max} casillas.",
  roomTooLarge:
    "El mapa no cabe en una sala de Rebote: el límite es de {width} × {height} casillas.",
  openQuote: "Una celda empieza con comillas dobles, pero no termina con ellas.",
  sheetError:
    "Una celda contiene el error de hoja de cálculo {found}. Corrige la fórmula o escribe su valor.",
  allowGridRow: "una fila de la cuadrícula: una lista de celdas entre [ ]",
  allowGridCell: "un número o un texto",
  allowLayoutRow: "una fila de hasta {width} puntos y cifras",
  allowIds: "una lista de identificadores de casilla o base64",
  layoutCutOff:
    "La disposición está cortada: su capa inferior debería tener {height} filas de {width}.",
  fumenDamaged: "Este fumen está cortado o dañado. Cópialo entero de nuevo.",
  fumenTooLong: "Este fumen es demasiado largo: el límite es de {max} caracteres.",
  noTileLayer:
    "El mapa no tiene ninguna capa de patrones para formar un tablero ni un objeto de tipo hero para formar una sala.",
  mapTooFull:
    "El mapa contiene demasiado: el límite es de {layers} capas y {parts} objetos y fragmentos.",
  tileCount: "Hay {found} casillas, pero el ancho y el alto piden {count}.",
  tileCompression:
    "No se pueden leer las capas comprimidas con {found}. En las propiedades del mapa de Tiled, elige el formato de capa CSV, zlib o gzip.",
  tilesDamaged: "Los datos de la capa están cortados o dañados.",

  // What an import leaves out
  leftText: "El final de «{text}», a partir de {max} caracteres.",
  leftNotes: "Texto junto a la cuadrícula: {notes}",
  leftFaces:
    "La figura de cada ficha: hay {count} valores y solo 52 figuras, así que todas se reparten al azar.",
  leftUpperTiles: {
    one: "{count} ficha por encima de la capa inferior.",
    other: "{count} fichas por encima de la capa inferior.",
  },
  leftOverlaps: {
    one: "{count} ficha que se solapa con otra.",
    other: "{count} fichas que se solapan con otras.",
  },
  leftUnderWalls: {
    one: "{count} ficha bajo un muro.",
    other: "{count} fichas bajo muros.",
  },
  leftLayers: {
    one: "La capa {names}.",
    other: "{count} capas: {names}.",
  },
  leftObjects: {
    one: "{count} objeto de un tipo o una forma que Rebote no tiene: {names}.",
    other: "{count} objetos de tipos o formas que Rebote no tiene: {names}.",
  },
  leftProperties: {
    one: "La propiedad de mapa {names}.",
    other: "{count} propiedades de mapa: {names}.",
  },
  leftOffsets: "Los desplazamientos de capa inferiores a una casilla.",
  leftComments: {
    one: "{count} comentario de una página posterior.",
    other: "{count} comentarios de páginas posteriores.",
  },
  leftGarbage: "La fila de basura bajo el suelo.",
  leftFields: "Los cambios del campo en páginas posteriores.",

  // Commands
  helpCheck: `Uso: check RUTA… [--json]

Revisa niveles, paquetes y carpetas, y da los problemas y el veredicto de cada nivel.
La RUTA - es la entrada estándar.

  --json   escribe un objeto JSON por nivel

Termina con 1 si un archivo es ilegible o un nivel tiene un error o no se puede ganar.`,
  helpSolve: `Uso: solve ARCHIVO [--seed N | --seeds A..B]

Busca una victoria y la escribe como repetición en una línea. El ARCHIVO - es la entrada estándar.

  --seed N       la semilla que se juega (1 por defecto)
  --seeds A..B   una línea por cada semilla de A a B

Termina con 1 si el archivo es ilegible, el nivel tiene un error o no se halla una victoria.`,
  helpReplay: `Uso: replay ARCHIVO

Vuelve a jugar repeticiones y escribe el final de cada una en una línea JSON. El archivo
contiene una repetición, o una por línea. El ARCHIVO - es la entrada estándar.

Termina con 1 si una repetición es ilegible o tiene una jugada ilegal, no por una derrota.`,
  helpConvert: `Uso: convert ARCHIVO

Escribe un nivel, paquete, enlace, cuadrícula, mapa JSON de Tiled, disposición de mahjong o fumen
como nivel o paquete de formato 1. Sus problemas van a la salida de errores.
El ARCHIVO - es la entrada estándar.

Termina con 1 si el archivo es ilegible.`,
  wrongOption: "Opción incorrecta: {detail}.",
  noPath: "Indica un archivo, o - para la entrada estándar.",
  onePath: "Indica un solo archivo.",
  bothSeeds: "Usa --seed o --seeds, no ambas.",
  allowSeed: "una semilla de 0 a {max}",
  allowSeeds: "un intervalo creciente de semillas de 0 a {max}, como 1..10",
  allowFileName: "el nombre de un archivo de la misma carpeta",
  noSuchFile: "El archivo no existe.",
  isFolder: "Es una carpeta; indica un archivo.",
  cannotRead: "No se puede leer el archivo: {detail}",
  replaysTooLarge:
    "Supera los {megabytes} MB, el límite para un archivo de repeticiones. El límite para una sola es de 2 MB.",
  noLevels: "Aquí no hay niveles.",
  crashed: "Linkshot ha fallado con esta entrada, lo cual es un error del programa: {detail}",
  cannotPlay: "El nivel tiene un error y no se puede jugar. {reason}",
  nothingToSolve: "Sin solución: un nivel sin fin no se puede ganar.",
  noSolution:
    "No se ha hallado solución con la semilla {seed}; el veredicto es: {verdict}. {reason}",
  leftOut: "omitido: {what}",
  winnable: "se puede ganar",
  unwinnable: "no se puede ganar",
  unknown: "desconocido",
  endless: "sin fin",
  unplayable: "no se puede jugar",
  unreadable: "ilegible",
} satisfies Translation<typeof english>;
