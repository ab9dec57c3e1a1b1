/** How each place looks on a journey's map. */
import {
  Anchor,
  Apple,
  BookOpen,
  Fish,
  Flower,
  Gamepad2,
  GraduationCap,
  type LucideIcon,
  Moon,
  Mountain,
  Pickaxe,
  Snowflake,
  Store,
  Sun,
  TrainFront,
} from "lucide-preact";
import { STAGES_A_PLACE } from "../../core/generator.ts";
import { entryFor } from "../../level/games.ts";
import { THEMES } from "../../level/themes.ts";
import type { Label } from "../../messages/catalogue.ts";
import { t } from "../../ui/words/language.ts";

type Look = [name: Label, icon: LucideIcon, colour: string];

const LOOKS: Record<string, Look | undefined> = {
  night: ["looks.place-night", Moon, "#34407e"],
  orchard: ["looks.place-orchard", Apple, "#3f6a26"],
  garden: ["looks.place-garden", Flower, "#7c4560"],
  reef: ["looks.place-reef", Fish, "#0f617a"],
  study: ["looks.place-study", BookOpen, "#6b4526"],
  summit: ["looks.place-summit", Mountain, "#5a4a86"],
  glacier: ["looks.place-glacier", Snowflake, "#2d6189"],
  classroom: ["looks.place-classroom", GraduationCap, "#2b6350"],
  desert: ["ricochet.place-desert", Sun, "#8a5420"],
  town: ["ricochet.place-town", Store, "#7d3f2e"],
  mine: ["ricochet.place-mine", Pickaxe, "#484858"],
  train: ["ricochet.place-train", TrainFront, "#2f6352"],
  harbour: ["ricochet.place-harbour", Anchor, "#2a4878"],
};

/** A game with one place climbs its floors, which take these colours in turn. */
const FLOORS = ["#5a3a8e", "#1c6078", "#82375f", "#2f6a45"];

/** The stages that a journey spends in one place. */
export interface Leg {
  name: string;
  icon: LucideIcon;
  colour: string;
  stages: number[];
}

export function legOf(game: string, stage: number): Leg {
  const places = entryFor(THEMES, game);
  const index = Math.floor((stage - 1) / STAGES_A_PLACE);
  const stages = Array.from({ length: STAGES_A_PLACE }, (_, at) => index * STAGES_A_PLACE + at + 1);
  const look = LOOKS[places[index % places.length]];
  if (look) return { name: t(look[0]), icon: look[1], colour: look[2], stages };
  const name = t("journey.floor", { number: index + 1 });
  return { name, icon: Gamepad2, colour: FLOORS[index % FLOORS.length], stages };
}
