import type english from "../en/looks.ts";
import type { Translation } from "../entry.ts";

export default {
  place: "Lugar",
  tileSet: "Fichas",
  "place-night": "Lago de farolillos",
  "place-orchard": "Huerto",
  "place-garden": "Jardín de piedra",
  "place-reef": "Arrecife",
  "place-study": "Viejo estudio",
  "place-summit": "Cumbre",
  "place-glacier": "Glaciar",
  "place-classroom": "Aula",
  "tiles-classic": "Clásicas",
  "tiles-fruit": "Cosecha",
  "tiles-blossom": "Jardín",
  "tiles-sea": "Mar",
  "tiles-curios": "Curiosidades",
  "tiles-mountain": "Montaña",
  "tiles-winter": "Invierno",
  "tiles-mahjong": "Mahjong",
  "tiles-numbers": "Números",
  "tiles-shapes": "Formas",
} satisfies Translation<typeof english>;
