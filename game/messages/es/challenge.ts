import type english from "../en/challenge.ts";
import type { Translation } from "../entry.ts";

export default {
  host: "Organizar un reto",
  aboutHosting:
    "Recibes un código. Cada jugador da su nombre, todos juegan la misma partida y tú ves cómo le va a cada uno.",
  liveRace: "Carrera en directo",
  aboutLive: "Todos empiezan a la vez, cuando tú digas.",
  ownTime: "Cada uno a su ritmo",
  aboutOwnTime: "Cada uno juega cuando quiere, como con los deberes.",
  onlyHere:
    "Solo este ordenador puede abrir el enlace. Para que entren otros dispositivos de tu red, detén Linkshot y vuelve a iniciarlo con: {command}",
  qr: "Código QR",
  tooLongForQr: "Este enlace es demasiado largo para un código QR.",
  goTo: "Entra en {address} y escribe el código",
  fullScreen: "Pantalla completa",
  leaveFullScreen: "Salir de la pantalla completa",
  playToo: "Jugar también",
  youHost: "Organizas",
  youPlay: "Participas",
  noneHosted:
    "Aún no organizas ninguno. Abre un nivel o un paquete, elige Compartir y luego «Organizar un reto».",

  notTheHost:
    "Este navegador no tiene la clave de organizador del reto. Abre aquí el enlace de organizador o usa el navegador con el que se creó.",
  wrongHostKey:
    "La clave de este enlace no es la del organizador. Comprueba que el enlace se copió entero.",
  toHostPage: "Ir a la página del organizador",
  players: "Jugadores",
  playerCount: { one: "{count} jugador", other: "{count} jugadores" },
  tally: "Dentro: {joined} · Han terminado: {finished}",
  nobodyYet: "Aún no ha entrado nadie. Los nombres irán apareciendo aquí.",
  attempts: "Intentos",
  noAttempts: "Cada partida terminada, ganada o perdida, aparece aquí con su repetición.",
  mostMissed: "Parejas más falladas",
  mixedUp: "Confusiones:",
  downloadSheet: "Descargar CSV",
  removeName: "Quitar a {name}",
  aboutRemoving: "También se borran los intentos de este jugador.",
  hostLink: "Enlace de organizador",
  aboutHostLink:
    "Guarda este enlace, o ábrelo en otro dispositivo, para volver a esta página. Quien lo tenga puede ver todos los resultados y borrar el reto, así que no se lo des a los jugadores.",
  close: "Cerrar el reto",
  aboutClosing:
    "No admitirá más jugadores ni intentos, y no se podrá reabrir. Los resultados se conservan.",
  delete: "Borrar el reto",
  aboutDeleting:
    "Se borran para siempre todos los nombres, intentos y repeticiones. Descarga antes el CSV si quieres conservar los resultados.",
  keptFor: "El reto y sus resultados se borran {days} días después de su último uso.",
  cancel: "Cancelar",

  challenge: "Reto",
  needsServer:
    "Los retos necesitan un servidor de Linkshot y este sitio no lo tiene. Pide el enlace completo a quien lo organiza.",
  noSuchCode:
    "Ningún reto tiene el código {code}. Revísalo o pregunta a quien lo organiza si se ha borrado.",
  deleted: "Quien organizaba este reto lo ha borrado.",
  forget: "Quitarlo de tus retos",
  isClosed: "Este reto está cerrado.",
  whoSeesName: "Quien organiza y los demás jugadores verán este nombre.",
  youWereRemoved: "Quien organiza te ha quitado. Puedes volver a entrar.",
  playingAs: "Juegas como {name}.",
  notYou: "¿No eres {name}? Entra con otro nombre",
  allDone: "¡Todo hecho, {name}!",
  reconnecting: "Sin conexión. Reintentando…",
  sending: "Enviando tu resultado…",
  sentLater: "Tu resultado queda guardado y se enviará en cuanto vuelva la conexión.",
  notCounted: "Esta partida no ha contado. {reason}",
  standings: "Clasificación",
  levelsWon: "Niveles",
  joined: "Dentro",
  tried: "Probó",
  finished: "Terminó",

  youAreIn: "¡Estás dentro, {name}!",
  waitForPlayers: "La carrera podrá empezar cuando entre alguien.",
  startWhenReady: "Empieza cuando estén todos. Quien llegue tarde aún podrá entrar.",
  waitForStart: "Esperando a que empiece la carrera…",
  waitForRound: "Esperando a que empiece la siguiente ronda…",
  stayForRematch: "Quédate en esta página por si hay revancha.",
  startRace: "Empezar la carrera",
  startRound: "Empezar la ronda {number} de {total}",
  endRace: "Terminar la carrera",
  stillRacing: {
    one: "{count} jugador aún no ha ganado. Si su partida sigue en marcha, se detendrá.",
    other: "{count} jugadores aún no han ganado. Las partidas en marcha se detendrán.",
  },
  rematch: "Revancha",
  toRematch: "Ir a la revancha",
  getReady: "Preparados",
  go: "¡Ya!",
  roundOf: "Ronda {number} de {total}",
  raceIsOn: "Carrera en marcha",
  raceOver: "La carrera ha terminado",
  progress: "Progreso de todos",
  podium: "Podio",
  yourPlace: "Puesto {place} de {total}",
  noPause:
    "En una carrera no hay pausa y tu partida sigue en marcha. Si la terminas, puedes empezar de nuevo.",
  playOn: "Seguir jugando",
  raceGoesOn: "¡La carrera sigue!",
} satisfies Translation<typeof english>;
