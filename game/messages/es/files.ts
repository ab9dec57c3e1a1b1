import type english from "../en/files.ts";
import type { Translation } from "../entry.ts";

export default {
  // Where a fault is
  onLine: "Línea {line}: {reason}",
  inField: "{path}: {reason}",
  both: "{first} {second}",

  // Limits
  levelBytes:
    "Supera los {megabytes} MB, el límite para un nivel, una repetición o un enlace descomprimido.",
  packBytes:
    "Supera los {megabytes} MB, el límite para un paquete o un mapa importado, comprimido o no. El límite para un nivel es de 2 MB.",
  tooDeep: "El anidamiento es excesivo: el límite es de {max} niveles de corchetes o llaves.",
  packLimit: "Un paquete admite como máximo {max} niveles.",
  replayLimit: "El límite de una repetición es de dos horas y {max} jugadas.",
  textTooLong: "Tiene {count} caracteres; el límite es {max}.",
  listTooLong: "Tiene {count} elementos; el límite es {max}.",

  // Text and JSON
  empty: "No hay nada que leer: está vacío.",
  notText:
    "No es texto en UTF-8, UTF-16 ni GB18030. Si es una hoja de cálculo, guárdala como CSV o pega sus celdas.",
  badEncoding:
    "El archivo está marcado como {encoding}, pero no es {encoding} válido. Puede estar cortado o dañado.",
  guessedEncoding:
    "El archivo no es UTF-8 y se ha supuesto la codificación {encoding}. Comprueba que el texto se lee bien.",
  severalFences: "El texto contiene varios bloques de código. Ábrelos de uno en uno.",
  jsonCutOff: "El JSON termina antes de tiempo: está cortado o falta un cierre.",
  jsonValue: "JSON, con las claves y el texto entre comillas dobles rectas",
  jsonKey: "una clave entre comillas dobles",
  jsonColon: "dos puntos delante",
  jsonComma: "una coma o un cierre delante",
  jsonBracket: "el cierre correspondiente",
  jsonEnd: "que no hubiera nada tras el último cierre",
  jsonCommentEnd: "*/ al final del comentario",
  jsonQuote: "unas comillas de cierre en la misma línea",
  jsonEscape: "un texto con la barra inversa escrita \\\\ y el tabulador \\t",
  keyTwice: "La clave {key} aparece dos veces, como {first} y como {second}. Deja solo una.",
  hugeNumber: "Contiene un número demasiado grande para conservarlo.",

  // Fields
  expected: "Se encontró {found}, pero se esperaba {allowed}.",
  missing: "Falta; se esperaba {allowed}.",
  strayCharacter: "Se encontró {found} en la posición {place}, pero se esperaba {allowed}.",
  didYouMean: "{reason} ¿Querías decir {guess}?",
  allowWhole: "un número entero de {min} a {max}",
  allowNumber: "un número de {min} a {max}",
  allowAnyWhole: "un número entero",
  allowAny: "un número",
  allowTime: 'un número entero de segundos de 0 a {max}, o un tiempo como "4:00"',
  allowSomeText: "un texto de {min} a {max} caracteres entre comillas dobles",
  allowItems: "una lista de {count} elementos entre [ ]",
  notAPicture:
    "La imagen debe ir en el propio archivo, como URL de datos PNG, JPEG o WebP (data:image/png;base64,…). No se admite una dirección.",
  pictureDamaged: "La imagen dice ser {type}, pero sus bytes no lo son.",
  pictureTooLarge: "La imagen mide {width} × {height} píxeles; el límite es {max} × {max}.",
  allowText: "un texto entre comillas dobles",
  allowLetters: "un texto formado por {letters}",
  allowOneOf: "uno de estos valores: {options}",
  allowExactly: "{value}",
  allowTuple: "una lista de {count} números entre [ ]",
  allowRows: "una lista de filas entre [ ], cada una {allowed}",
  allowList: "una lista entre [ ]",
  allowListFrom: "una lista entre [ ] de al menos {min}",
  allowObject: "un objeto con claves y valores",
  allowTextOrBytes: "el texto o los bytes de un archivo",
  allowSite: "la dirección de un sitio, como https://example.org/games/",
  level: "un nivel",
  pack: "un paquete",
  replay: "una repetición",
  newerFormat:
    "El formato es {found} y este Linkshot lee hasta el formato {known}. Ábrelo con un Linkshot más reciente.",
  valueNeedsFormat:
    'Se encontró {found}, que requiere el formato {format}. Pon "format": {format} para usarlo.',
  packOfNames:
    "Se encontró el nombre de archivo {name}, pero se esperaba un nivel completo. Abre los archivos que enumera este paquete.",

  // Warnings
  unknownKey: "La clave {key} es desconocida. Se conserva, pero no tiene efecto.",
  keyNeedsFormat:
    "La clave {key} es desconocida en este formato. Se conserva, pero no tiene efecto. Para usarla, pon el formato {format} en el archivo.",
  unknownTheme:
    "El tema {found} es desconocido, así que se muestra el propio del juego. Este juego tiene {names}.",
  shortRows: {
    one: "La fila {rows} es corta y se ha completado con casillas vacías hasta {width}.",
    other: "Las filas {rows} son cortas y se han completado con casillas vacías hasta {width}.",
  },
  badSolution: "No se puede leer la solución guardada y se ha omitido. {reason}",
  moreWarnings: "Hay más avisos de los que se pueden mostrar.",

  // Share links
  linkCutOff:
    "Este enlace está cortado: le falta el final. Cópialo entero o pide el nivel como archivo.",
  linkDamaged:
    "Este enlace está dañado: una parte se ha alterado o perdido. Cópialo de nuevo o pide el nivel como archivo.",
  linkNewer: "Este enlace se creó con un Linkshot más reciente. Ábrelo con esa versión.",
} satisfies Translation<typeof english>;
