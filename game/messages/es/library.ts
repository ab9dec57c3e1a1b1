import type english from "../en/library.ts";
import type { Translation } from "../entry.ts";

export default {
  // Saved levels, drafts, earlier versions and the trash
  shelf: "Qué niveles",
  savedShelf: "Guardados",
  drafts: "Borradores",
  shipped: "Incluidos",
  pack: "Paquete",
  trash: "Papelera",
  search: "Buscar",
  allGames: "Todos los juegos",
  previousPage: "Anterior",
  nextPage: "Siguiente",
  page: "Página {number}",
  noMatches: "Nada coincide. Prueba con otras palabras u otro juego.",
  noSaved: "Aún no hay nada guardado. Dibuja un nivel y pulsa Guardar, o remezcla uno incluido.",
  noDrafts: "No hay borradores. Lo que no hayas guardado se conserva aquí mientras trabajas.",
  noTrash:
    "La papelera está vacía. Aquí se restauran los niveles eliminados, los borradores descartados y los niveles quitados del paquete.",
  brokenFiles: {
    one: "{count} archivo de la carpeta de datos no se puede leer",
    other: "{count} archivos de la carpeta de datos no se pueden leer",
  },
  unfinished: "Sin terminar",
  opensAsRemix: "Solo remezcla",
  openNow: "Abierto ahora",
  unsavedChanges: "Con cambios",
  duplicate: "Duplicar",
  rename: "Renombrar",
  delete: "Eliminar",
  discard: "Descartar",
  restore: "Restaurar",
  trashed: "«{title}» está en la papelera.",
  restored: "«{title}» vuelve a estar entre los niveles guardados.",
  discarded: "El borrador de «{title}» está en la papelera.",
  draftRestored: "«{title}» vuelve a estar entre los borradores.",
  draftMark: "Borrador",
  packMark: "Del paquete",
  versions: "Versiones anteriores",
  versionsAdvice:
    "Cada guardado conserva la versión anterior. Restaurar una es un cambio que se puede deshacer.",
  lastSaved: "Tal como está guardado",
  versionRestoredAside:
    "Esa versión está en el lienzo. Tu trabajo sin guardar se conserva en Niveles › Borradores.",
  versionRestored: "Esa versión está en el lienzo. Guarda para conservarla, o deshaz.",

  // Packs
  addToPack: "Añadir al paquete",
  addAllToPack: "Añadir todos a mi paquete",
  addedToPack: {
    one: "Tu paquete tiene {count} nivel. Está en Niveles › Paquete.",
    other: "Tu paquete tiene {count} niveles. Está en Niveles › Paquete.",
  },
  packFull: "Un paquete admite como máximo {limit} niveles.",
  packNotKept:
    "El almacenamiento del navegador está lleno o bloqueado y el paquete no se conserva. Expórtalo desde Niveles › Paquete antes de salir.",
  noPack:
    "Un paquete reúne varios niveles en un archivo para jugarlos en orden. Usa «Añadir al paquete» en la tarjeta de un nivel o en Compartir.",
  packTitle: "Título del paquete",
  packNamed: "Paquete: {title}",
  exportPack: "Exportar paquete",
  checkingPack: "Comprobando el nivel {number} de {count}…",
  packFaults: {
    one: "{count} nivel no se puede completar",
    other: "{count} niveles no se pueden completar",
  },
  cannotBeWon: "No se puede ganar.",
  openToFix: "Abrir",
  exportAnyway: "Exportar de todos modos",
  editsGoToPack: "Tus cambios en este nivel pasan al paquete según los haces.",
  notInPack: "Ese nivel no está en tu paquete. Si se quitó, está en Niveles › Papelera.",
  emptyPack: "Vaciar",
  packEmptied: "Se vació el paquete.",
  placeInPack: "{number} de {count}",
  moveEarlier: "Mover antes",
  moveLater: "Mover después",
  removeFromPack: "Quitar del paquete",
  removedFromPack: "Se quitó «{title}» del paquete.",
} satisfies Translation<typeof english>;
