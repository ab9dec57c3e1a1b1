import type english from "../en/journey.ts";
import type { Translation } from "../entry.ts";

export default {
  about:
    "Cada etapa es algo más difícil. Conservas las vidas y los puntos, y cada lugar nuevo te da una vida.",
  combos: "Un combo ×{hint} da una pista gratis, y uno ×{shuffle}, un barajado gratis.",
  floor: "Planta {number}",
  lifeThere: "Llegar aquí da una vida",
  total: "Total",
  lives: "Vidas",
  hints: "Pistas",
  shuffles: "Barajados",
  relaxed: "Relajado: sin reloj ni puntos",
  best: "Récord: etapa {stage}, {score} puntos",
  nextStage: "Siguiente etapa",
  setBack: "Perder una etapa cuesta una vida.",
  ended: "Tu viaje termina en la etapa {stage}, con {score} puntos.",
  newJourney: "Nuevo viaje",
  startOver: "Empezar de cero",
  startedOver: "Ha empezado un viaje nuevo.",
  elsewhere: "Este viaje ha seguido en otra pestaña.",
  continueHere: "Continuar aquí",
} satisfies Translation<typeof english>;
