import type english from "../en/gamepad.ts";
import type { Translation } from "../entry.ts";

export default {
  connected: "Mando conectado. Durante la partida, Start pausa y muestra sus botones.",
  unknown:
    "Este navegador no conoce los botones de ese mando. Prueba otro navegador o el modo Xbox del mando.",
  buttons: "Botones del mando",
  stick: "Palanca izq.",
  choose: "Elegir",
  press: "Pulsar",
  move: "Mover el cursor; con LT, a la siguiente ficha",
  cancel: "Soltar la ficha",
  aim: "Apuntar; gira despacio si la inclinas poco",
  fine: "Subir o bajar 0,1°; con LT, cada paso es una décima parte",
  coachAim: "Apunta con la palanca izquierda y dispara con A.",
} satisfies Translation<typeof english>;
