import type english from "../en/server.ts";
import type { Translation } from "../entry.ts";

export default {
  unreachable: "El servidor no responde. Comprueba que está en marcha y que tienes conexión.",
  storageFailed: "El navegador no pudo guardarlo: su almacenamiento está lleno o bloqueado.",
  notKeys: "Este no es un archivo de claves de edición. Elige uno exportado desde el editor.",
  noLevel: "Ese nivel no existe. Puede que se haya eliminado.",
  noRevision: "Este nivel no tiene esa versión anterior.",
  noScore: "Esa puntuación no está en la tabla de este nivel.",
  notInTrash: "Este nivel no está en la papelera.",
  noRoute: "No hay nada en esta dirección.",
  wrongMethod: "Esta dirección solo admite {methods}.",
  exists: "Otro nivel tiene ahora este id. Elimínalo o cambia antes el nombre de su archivo.",
  stale: "Este nivel se ha modificado en otro lugar desde que se abrió.",
  needsVersion: "Envía If-Match con el ETag del nivel, para no sobrescribir cambios más recientes.",
  readOnly:
    "Los niveles incluidos en Linkshot son de solo lectura. Crea tu propia versión de este.",
  needsKey:
    "Para eso hace falta la clave de edición de este nivel. Sin ella, puedes crear tu propia versión.",
  needsAdmin: "Para eso hace falta el token de administración.",
  foreignHost:
    "Este servidor solo responde en localhost. Inícialo con --public para usar otros nombres o ponerlo tras un proxy.",
  foreignOrigin: "Este servidor no acepta peticiones de páginas de otro sitio.",
  rateLimited:
    "Demasiadas peticiones desde esta dirección: el límite es de {limit} por minuto. Reinténtalo en {seconds} s.",
  databaseAway:
    "El servidor no puede conectar con su base de datos ahora. Vuelve a intentarlo en un momento.",
  busy: "El servidor tiene muchas puntuaciones por comprobar. Reinténtalo en un momento.",
  internal: "Algo falló en el servidor. La causa está en su registro.",
  diskFailed:
    "El servidor no pudo usar su carpeta de datos: es de solo lectura, no existe o su disco falla. La causa está en su registro.",
  cutOff: "El cuerpo de la petición llegó incompleto.",
  badChoice: "{name} debe ser uno de estos: {choices}.",
  badLimit: "limit debe ser un número entero a partir de 1.",
  badCursor: "after debe ser el next de una página anterior.",
  brokenFile: "No se puede leer el archivo de este nivel. {reason}",
  unreadable: "No se pudo abrir el archivo ({detail}).",
  badFileName:
    "Cambia el nombre de este archivo: debe acabar en .json en minúsculas, no llevar barras inversas y ser distinto de los id de los niveles incluidos.",
  badName: "El nombre debe tener de 1 a {most} caracteres, y al menos uno visible.",
  otherSeed: "Esta partida se jugó con un reparto distinto del que reciben todos.",
  noChallenge:
    "No hay ningún reto con este código. Compruébalo; también puede que se haya borrado.",
  noPlayer: "Este reto no tiene ese jugador.",
  noAttempt: "Este reto no tiene ese intento.",
  needsHostKey: "Para eso hace falta la clave de anfitrión de este reto.",
  needsPlayerKey: "Para eso hace falta la clave de un jugador de este reto. Únete primero.",
  levelOrPack: "Envía un nivel o un paquete.",
  levelHasErrors: "«{title}» tiene un error, así que nadie podría jugarlo. {reason}",
  nameTaken: "Alguien ya tiene ese nombre aquí. Añádele una letra o un número.",
  challengeClosed: "El anfitrión ha cerrado este reto.",
  challengeFull: "Este reto está lleno: admite {most} jugadores.",
  tooManyAttempts: "Un jugador puede hacer como máximo {most} intentos en un reto.",
  notStarted: "Esta ronda aún no ha empezado.",
  notLive: "Solo una carrera en directo la inicia su anfitrión.",
  roundOutOfOrder: "Las rondas empiezan en orden, y esta no es la siguiente.",
  tooManyWatching: "Demasiadas páginas siguen este reto. Cierra una pestaña y vuelve a intentarlo.",
  tooManyWrongCodes:
    "Demasiados códigos incorrectos desde esta dirección. Vuelve a intentarlo en {seconds} s.",
  otherLevel: "Esta partida se jugó en otro nivel, o el nivel ha cambiado desde entonces.",
  unplayable: "Este nivel tiene errores, así que no admite puntuaciones.",
  unfinished: "Esta partida no ha terminado.",
  hinted: "Una partida con pista o con jugadas deshechas no entra en la clasificación.",
  notWon: "En la tabla de este nivel solo entran partidas ganadas.",
  overBudget: "Comprobar esta repetición llevó más que el límite del servidor, {seconds} s.",
  keyReused:
    "Esta Idempotency-Key ya se usó para otra petición. Repite esa petición o usa una clave nueva.",
  wrongAdminToken:
    "El servidor no acepta el token de administración de este navegador. Escribe el actual en el diálogo de claves del editor.",
  diskFull:
    "El disco del servidor está lleno, así que no se cambió nada. Su administrador debe liberar espacio.",
  recordsDamaged:
    "El archivo de puntuaciones y claves del servidor, .linkshot/records.sqlite, está dañado. Su administrador debe restaurar una copia de seguridad, o apartar el archivo para empezar sin ellas.",
  recordsGone:
    "El archivo de puntuaciones y claves del servidor, .linkshot/records.sqlite, se eliminó o se sustituyó, así que no se cambió nada. Su administrador debe reponerlo y reiniciar el servidor.",
  recordsLocked:
    "Otro programa ha bloqueado el archivo de puntuaciones y claves del servidor. Reinténtalo en un momento.",
  storageLimit:
    "Este servidor alcanzó su límite de almacenamiento de {megabytes} MB, así que no se cambió nada. Su administrador puede hacer sitio o subir el límite.",
  dailyLimit:
    "Cada dirección puede guardar {megabytes} MB al día en este servidor, y esto lo superaría. Reinténtalo en {hours} h.",
  timedOut:
    "El envío se atascó y el servidor dejó de esperarlo. Comprueba la conexión y reinténtalo.",
  badIdempotencyKey: "Idempotency-Key debe tener de 1 a 255 caracteres ASCII imprimibles.",
  helpBackup: `Uso: backup ARCHIVO [--data CARPETA | --database URL]

Escribe en un archivo todo lo que guarda un servidor: niveles, versiones anteriores, papelera,
puntuaciones y hashes de las claves de edición, con sus fechas. Es seguro con el servidor en marcha.
Sustituye una copia anterior con ese nombre. --data es la carpeta de datos (levels/custom).
--database URL, o LINKSHOT_DATABASE_URL, indica en su lugar una base de datos PostgreSQL.`,
  helpRestore: `Uso: restore ARCHIVO [--data CARPETA | --database URL]

Llena una carpeta de datos desde una copia de seguridad, por completo o nada. La carpeta debe ser
nueva o estar vacía, y ningún servidor puede estar usándola. Se indica con --data (levels/custom).
--database URL, o LINKSHOT_DATABASE_URL, indica en su lugar una base de datos PostgreSQL.`,
} satisfies Translation<typeof english>;
