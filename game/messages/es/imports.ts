import type english from "../en/imports.ts";
import type { Translation } from "../entry.ts";

export default {
  // Imports
  sourceGrid: "Cuadrícula",
  sourceWorkbook: "Libro de Excel",
  sourceWords: "Lista de palabras",
  sourceTiled: "Mapa de Tiled",
  sourceKMahjongg: "Disposición de KMahjongg",
  sourceKyodai: "Disposición de Kyodai",
  sourceMah: "Disposición de Mah",
  sourceFumen: "Diagrama fumen",
  sourceField: "Campo de bloques",
  partHeader: "Primera fila",
  partIndex: "Primera columna",
  partLayer: "Capa «{name}»",
  pasteInstead: "Pegar en este nivel",
  doesNotPaste: "Estas celdas no caben en este nivel o tienen letras que no usa.",
  partsTaken: "Incluir en el nivel",
  unknownFormat:
    "No es un nivel, un paquete, una repetición ni un enlace, ni tampoco una cuadrícula, un mapa o una disposición. {cause}",
  "unlike-address": "Parece una dirección. Descarga el archivo al que lleva y ábrelo.",
  "unlike-markup":
    "Parece HTML o XML, y no es un mapa de Tiled. De una página web, copia la propia tabla.",
  "unlike-code":
    "Parece código fuente. Si contiene una cuadrícula, copia solo esa matriz, con todos sus corchetes.",
  "unlike-log": "Parece un registro.",
  "unlike-prose": "Parece texto corriente.",
  "unlike-records":
    "Parece una tabla de datos: sus celdas no son valores cortos que se repiten, como las fichas. Una lista de palabras tiene solo dos columnas.",
  "unlike-unclear":
    "No tiene filas y columnas claras. Si es una cuadrícula, separa sus celdas con comas.",
  isProgress:
    "Es el progreso de un jugador, no un nivel. Ábrelo en el juego, que incorpora el progreso.",
  isKeys:
    "Es un archivo de claves de edición, no un nivel. Ábrelo en el editor, que incorpora las claves.",
  isTileset:
    "Es un conjunto de patrones de Tiled, no un mapa. Ábrelo junto con el mapa que lo usa.",
  isTemplate: "Es una plantilla de Tiled, no un mapa. Ábrela junto con el mapa que la usa.",
  bareLevels:
    'Es una simple lista de niveles. Para que sea un paquete, ponla en un objeto bajo la clave "levels".',
  noPairs: "Aquí no hay parejas. Escribe una en cada línea, como «cat = gato».",
  allTooLong: "Ninguna pareja de esta lista cabe en las fichas. {first}",
  tooManyPairs: "Esta lista es demasiado larga: el límite es de {max} líneas.",
  photosTitle: "Mis fotos",
  wordsTitle: "Mis palabras",
  ownTitle: "Mis palabras y fotos",
  photoNumber: "Foto {number}",
  readingPhotos: "Leyendo tus fotos",
  readingPhoto: "Leyendo la foto {number} de {count}…",
  stopReading: "Cancelar",
  photoTwice: "{name} es igual que otra imagen.",
  tooManyPhotos: "Las fotos desde {name}: en un paquete caben {max} como máximo.",
  onePhoto: "Un nivel necesita al menos dos fotos.",
  readAsGrid: "Leer como cuadrícula",
  readAsWords: "Leer como lista de palabras",
  download: "Descargar",
  leftOutOfList: "Lo que se omitió de la lista",
  notAPhoto: "{name} no es una imagen que este navegador pueda leer. Prueba con JPEG o PNG.",
  photoIsHeic:
    "{name} es una foto HEIC, que este navegador no puede leer. Guárdala como JPEG o usa Safari.",
  photoTooLarge: "{name} supera el límite de {megabytes} MB por imagen.",
  xmlDamaged: "El XML está cortado o dañado.",
  xmlEntities: "El XML declara entidades, que no se leen.",
  xmlTooDeep:
    "El anidamiento es demasiado profundo: el límite es de {max} elementos XML uno dentro de otro.",
  xmlTooFull: "El XML contiene demasiado: el límite es de {max} etiquetas.",
  notAWorkbook:
    "Es un archivo zip, no un libro de Excel. Descomprímelo o, si es una hoja de cálculo, guárdala como .xlsx o CSV.",
  workbookDamaged: "El libro está cortado o dañado.",
  formulaNotRun:
    "La fórmula de la celda {cell} no tiene un valor guardado. Abre el libro en un programa de hojas de cálculo y guárdalo de nuevo.",
  abridged: "La matriz está abreviada con «...», así que le faltan celdas. Imprímela entera.",
  severalGrids:
    "Hay varias cuadrículas ({names}) y no está claro cuál es el tablero. Deja solo una.",
  boardTooLarge: "No cabe en un tablero de Enlace: el límite es de {max} × {max} casillas.",
  roomTooLarge:
    "El mapa no cabe en una sala de Rebote: el límite es de {width} × {height} casillas.",
  openQuote: "Una celda empieza con comillas dobles, pero no termina con ellas.",
  sheetError:
    "Una celda contiene el error de hoja de cálculo {found}. Corrige la fórmula o escribe su valor.",
  allowGrid: "una cuadrícula, como en las demás entradas",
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
    "No se pueden leer las capas comprimidas con {found}. En las propiedades del mapa de Tiled, elige el formato de capa CSV, zlib, gzip o Zstandard.",
  tilesDamaged: "Los datos de la capa están cortados o dañados.",
  needsLinked: "Los tipos de los objetos de este mapa están en otro archivo. {files}",
  linkedMissing: {
    one: "Falta el archivo {names}. Ábrelo junto con el mapa o ponlo en la carpeta del mapa.",
    other:
      "Faltan los archivos {names}. Ábrelos junto con el mapa o ponlos en la carpeta del mapa.",
  },
  linkedUnreadable: {
    one:
      "El archivo {names} está dañado o no es un conjunto de patrones ni una plantilla de Tiled.",
    other:
      "Los archivos {names} están dañados o no son conjuntos de patrones ni plantillas de Tiled.",
  },
  tooManyLinked:
    "El mapa remite a demasiados archivos: el límite es de {max} conjuntos de patrones y plantillas.",

  // What an import leaves out
  leftText: "El final de «{text}», a partir de {max} caracteres.",
  leftNotes: "Texto junto a la cuadrícula: {names}",
  leftHeader: "La fila de encabezado: {names}.",
  leftIndex: "La columna de índice: {names}.",
  leftOneSide: "La línea «{text}», que solo tiene un lado.",
  leftLongPair: "La pareja con «{text}», que supera los {max} caracteres que caben en una ficha.",
  leftLongFace:
    "«{text}», que supera los {max} caracteres que caben en una ficha. Sus fichas muestran una letra.",
  leftBeside: "Texto junto a la lista: {names}",
  leftRepeats: "Parejas que ya estaban en la lista: {names}.",
  leftMoreLines: {
    one: "{count} línea más con un solo lado, o con uno demasiado largo.",
    other: "{count} líneas más con un solo lado, o con uno demasiado largo.",
  },
  leftKeys: {
    one: "El campo {names}.",
    other: "{count} campos: {names}.",
  },
  leftSheets: {
    one: "La hoja {names}, que está oculta o no contiene una cuadrícula que quepa.",
    other: "{count} hojas ocultas o sin una cuadrícula que quepa: {names}.",
  },
  leftColours: "Los colores de las celdas.",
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
  leftHalfSteps:
    "Los medios pasos: las fichas entre dos casillas se han movido arriba o a la izquierda.",
  leftCategory: "La categoría «{name}».",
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
  leftOutlines: {
    one:
      "La forma de elipse o cápsula de {names}: los muros y las cajas son rectángulos, y las bolas, círculos.",
    other:
      "La forma de elipse o cápsula de {count} objetos ({names}): los muros y las cajas son rectángulos, y las bolas, círculos.",
  },
  leftTurns: "La rotación de lo que no gira, como las personas y los barriles: {names}.",
  leftBends: "Los codos de una polilínea, pues una cuerda va recta de extremo a extremo: {names}.",
  leftProperties: {
    one: "La propiedad de mapa {names}.",
    other: "{count} propiedades de mapa: {names}.",
  },
  leftObjectProperties: "Propiedades de objetos: {names}.",
  leftLayerProperties: "Propiedades de capas: {names}.",
  leftOffsets:
    "Los desplazamientos de capas y conjuntos de patrones que no mueven una capa en casillas enteras.",
  leftComments: {
    one: "{count} comentario de una página posterior.",
    other: "{count} comentarios de páginas posteriores.",
  },
  leftGarbage: "La fila de basura bajo el suelo.",
  leftPages: "Las páginas desde la {page}, donde se redibuja el campo.",
  leftFumens: {
    one: "{count} fumen más en el texto.",
    other: "{count} fumen más en el texto.",
  },
  leftHeight: "La altura que despejar, {height}.",

  // Commands
  helpCheck: `Uso: check RUTA… [--json] [--study]

Revisa niveles, paquetes y carpetas, y da los problemas y el veredicto de cada nivel.
La RUTA - es la entrada estándar.

  --json   escribe un objeto JSON por nivel
  --study  mide también la dificultad de cada nivel, de 0 a 1

Termina con 1 si un archivo es ilegible o un nivel tiene un error o no se puede ganar.`,
  helpSolve: `Uso: solve ARCHIVO [--seed N | --seeds A..B]

Busca una victoria y la escribe como repetición en una línea. El ARCHIVO - es la entrada estándar.

  --seed N       la semilla que se juega (1 por defecto)
  --seeds A..B   una línea por cada semilla de A a B

Termina con 1 si el archivo es ilegible, el nivel tiene un error o no se halla una victoria.`,
  helpGenerate: `Uso: generate JUEGO [--seed N] [--difficulty 1..5] [--count N] [--upright]

Escribe niveles nuevos de link, ricochet o blocks, uno por línea, cada uno con su prueba.
Las mismas palabras dan los mismos niveles en todas partes.

  --seed N         la semilla del primer nivel; los demás usan las siguientes (1 por defecto)
  --difficulty N   de 1 a 5, como 2 o 3.5 (3 por defecto)
  --count N        cuántos niveles (1 por defecto)
  --upright        niveles para un teléfono en vertical`,
  helpReplay: `Uso: replay ARCHIVO

Vuelve a jugar repeticiones y escribe el final de cada una en una línea JSON. El archivo
contiene una repetición, o una por línea. El ARCHIVO - es la entrada estándar.

Termina con 1 si una repetición es ilegible o tiene una jugada ilegal, no por una derrota.`,
  helpConvert: `Uso: convert ARCHIVO

Escribe un nivel, paquete, enlace, cuadrícula, libro, mapa de Tiled, disposición de mahjong o fumen
como nivel o paquete. Sus problemas van a la salida de errores.
El ARCHIVO - es la entrada estándar.

Termina con 1 si el archivo es ilegible.`,
  wrongOption: "Opción incorrecta: {detail}.",
  noPath: "Indica un archivo, o - para la entrada estándar.",
  onePath: "Indica un solo archivo.",
  bothSeeds: "Usa --seed o --seeds, no ambas.",
  nameAGame: "Indica uno de estos juegos: {names}.",
  allowDifficulty: "una dificultad de 1 a {max}",
  allowCount: "una cantidad de 1 a {max}",
  measured: "dificultad: {value}",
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
