import { Star } from "lucide-preact";
import type { VNode } from "preact";
import { t } from "../../ui/words/language.ts";

/** Earned stars are filled, the others hollow. */
export function Stars({ count, size = 16 }: { count: number; size?: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={t("app.stars", { count })}>
      {[1, 2, 3].map((star) => (
        <Star
          key={star}
          size={size}
          class={star <= count ? "earned" : ""}
        />
      ))}
    </span>
  );
}
