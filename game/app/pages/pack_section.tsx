import { Star } from "lucide-preact";
import type { VNode } from "preact";
import type { Level } from "../../core/level.ts";
import { t, wordingOf } from "../../ui/words/language.ts";
import { LevelCard } from "./level_card.tsx";
import { LevelPicture } from "../picture.tsx";
import { bests } from "../progress/progress.ts";

export interface Listed {
  href: string;
  level: Level;
}

export function PackSection(
  { title, description, levels }: { title: string; description: string; levels: Listed[] },
): VNode {
  const stars = levels.reduce((sum, { href }) => sum + (bests.value[href]?.stars ?? 0), 0);
  return (
    <section class="shelf">
      <div class="shelf-head">
        <h2>{title}</h2>
        <p class="muted">{description}</p>
        {stars > 0 && (
          <span class="star-count" role="img" aria-label={t("app.starCount", { count: stars })}>
            <Star size={16} /> {stars}
          </span>
        )}
      </div>
      <ol class="cards">
        {levels.map(({ href, level }, index) => (
          <LevelCard key={href} href={href} title={wordingOf(level).title} number={index + 1}>
            <LevelPicture level={level} />
          </LevelCard>
        ))}
      </ol>
    </section>
  );
}
