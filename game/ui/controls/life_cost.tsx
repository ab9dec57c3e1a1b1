import { Heart } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../words/language.ts";

/** The price on a button whose move takes lives. */
export function LifeCost({ lives }: { lives: number }): VNode {
  return (
    <span class="life-cost" role="img" aria-label={t("app.costs", { count: lives })}>
      −{lives}
      <Heart size={13} aria-hidden="true" />
    </span>
  );
}
