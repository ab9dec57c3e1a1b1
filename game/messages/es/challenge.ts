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
} satisfies Translation<typeof english>;
