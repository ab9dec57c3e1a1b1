import type english from "../en/share.ts";
import type { Translation } from "../entry.ts";

export default {
  send: "Enviar…",
  copy: "Copiar",
  copyLink: "Copiar enlace",
  copied: "Copiado.",
  copyByHand: "Ya está seleccionado. Cópialo con Ctrl+C o mantenlo pulsado.",
  link: "Enlace para compartir",
  showQr: "Código QR",
  preparing: "Creando el enlace…",
  loopbackStatic:
    "Este enlace solo se abre en este ordenador. Para otros dispositivos, envía una página web o publica el sitio.",
  address: "Enviar su dirección",
  aboutAddress: "Un enlace corto. Quien juegue puede entrar en su tabla de puntuaciones.",
  aboutPlainAddress: "Un enlace corto que lo abre en este sitio.",
  aboutUnsaved:
    "Guárdalo para tener un enlace corto, con una tabla de puntuaciones para quien juegue.",
  saveForLink: "Guardar y obtener el enlace",
  challenge: "Organizar un reto",
  aboutChallenge: "Una clase o un grupo entra con un código, y ves los resultados de todos.",
  holding: "Enviar un enlace que contiene el nivel",
  aboutHolding:
    "No se sube nada y los cambios posteriores no le afectan. No tiene tabla de puntuaciones.",
  tooLarge:
    "Este nivel es demasiado grande para un enlace que lo contenga. Estas formas sí funcionan.",
  embed: "Ponerlo en tu sitio web",
  aboutEmbed: "Pega esto en el HTML de una página y el juego aparecerá en ella.",
  snippet: "Código para insertar",
  asFile: "Como archivo",
  webPage: "Descargar como página web",
  aboutWebPage:
    "La página web es un solo archivo que funciona en cualquier navegador, sin conexión.",
  levelFile: "Archivo del nivel (JSON)",
  packFile: "Archivo del paquete (JSON)",
  pictureFile: "Imagen (PNG)",
  unfinished: "Este nivel tiene errores. Otros pueden abrirlo en el editor, pero aún no jugarlo.",
  emptyPack: "Este paquete no tiene niveles que jugar.",
  notEmbeddable: "Este marco no indica ningún nivel. Vuelve a copiar el código desde Compartir.",
  aboutDare: "Tu amigo jugará la misma partida, contra el fantasma de la tuya.",
  makeLink: "Obtener el enlace",
  dareText: "He hecho {score} puntos en «{title}». ¿Puedes ganarme?",
  replyText: "He aceptado tu reto en «{title}». Mira quién ha ganado:",
  dareHosted:
    "Envíalo a cuantos amigos quieras. Sus resultados también aparecen en tus retos, en la página de inicio.",
  seeFriends: "Ver cómo les ha ido",
  dareHeld:
    "El enlace contiene el nivel y tu partida. Tu amigo recibirá otro para devolverte, con los dos resultados.",
  dareTooLarge:
    "Esta partida es demasiado grande para un enlace. Envíala como página web: incluye tu fantasma, y tu amigo verá quién gana.",
  replyTooLarge:
    "Las dos partidas son demasiado grandes para un enlace. Envía esta frase en su lugar.",
  replyLine: "«{title}»: {name} {score}, {other} {otherScore}.",
  sendBack: "Devolver el resultado",
  aboutReply: "Con este enlace, {name} verá los dos resultados y las dos repeticiones.",
  dares: "{name} te reta",
  wonWith: "Ganó con {score} puntos en {time}. ¿Puedes mejorarlo?",
  reached: "Llegó a {score} puntos en {time}. ¿Puedes mejorarlo?",
  you: "Tú",
  won: "Superado",
  youWin: "¡Has ganado a {name}!",
  wins: "Gana {name}",
  tie: "Empate",
  watch: "Ver a {name}",
  race: "Competir con {name}",
  ghostOver: "{name} ha terminado, con {score}.",
  unfinishedGame: "La partida de este enlace no llega al final. Pide el enlace otra vez.",
  helpExport: `Uso: export ARCHIVO

Escribe un archivo HTML con el que jugar el nivel o paquete desde el disco, sin servidor ni red.
ARCHIVO es cualquiera que acepte convert. El ARCHIVO - es la entrada estándar.

Termina con 1 si el archivo es ilegible o si un nivel tiene errores.`,
} satisfies Translation<typeof english>;
