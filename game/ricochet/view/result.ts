import { message } from "../../core/message.ts";
import type { ResultView } from "../../ui/view.ts";
import type { RicochetState } from "../rules.ts";
import type { RicochetAction } from "../things/things.ts";

const result: ResultView<RicochetState, RicochetAction> = {
  figures: ({ state: { outcome, fired, level, scene } }) => [
    { label: "result.shots", value: fired },
    outcome === "won"
      ? { label: "result.par", value: level.par }
      : { label: "result.banditsLeft", value: scene.bandits },
  ],
  advice({ outcome, level, fired }) {
    if (outcome === "won" && fired <= level.par) return message("result.winUnhinted");
    if (outcome === "won") return message("result.keepToPar", { count: level.par });
    return message(level.bounces > 1 ? "result.ricochetAdvice" : "result.ricochetAimAdvice");
  },
};

export default result;
