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
  busy: "El servidor tiene muchas puntuaciones por comprobar. Reinténtalo en un momento.",
  internal: "Algo falló en el servidor. La causa está en su registro.",
  diskFailed:
    "El servidor no pudo escribir en su carpeta de datos: el disco está lleno o es de solo lectura.",
  cutOff: "El cuerpo de la petición llegó incompleto.",
  badGame: "game debe ser uno de estos: {games}.",
  badLimit: "limit debe ser un número entero a partir de 1.",
  badCursor: "after debe ser el next de una página anterior.",
  brokenFile: "No se puede leer el archivo de este nivel. {reason}",
  unreadable: "No se pudo abrir el archivo ({detail}).",
  badFileName:
    "Cambia el nombre de este archivo: debe acabar en .json en minúsculas, no llevar barras inversas y ser distinto de los id de los niveles incluidos.",
  badName: "El nombre debe ser un texto de 1 a {most} caracteres.",
  otherLevel: "Esta partida se jugó en otro nivel, o el nivel ha cambiado desde entonces.",
  unplayable: "Este nivel tiene errores, así que no admite puntuaciones.",
  unfinished: "Esta partida no ha terminado.",
  notWon: "En la tabla de este nivel solo entran partidas ganadas.",
  overBudget: "Comprobar esta repetición llevó más que el límite del servidor, {seconds} s.",
} satisfies Translation<typeof english>;
