import { Star } from "lucide-preact";
import type { VNode } from "preact";
import { t, wordingOf } from "../../ui/words/language.ts";
import { LevelPicture } from "../picture.tsx";
import type { Listed } from "../progress/due_level.ts";
import { resultOf } from "../progress/results.ts";
import { UserLevelCard } from "./level_card.tsx";

interface Props {
  title: string;
  description: string;
  levels: Listed[];
}

export function PackSection({ title, description, levels }: Props): VNode {
  const stars = levels.reduce((sum, listed) => sum + (resultOf(listed)?.stars ?? 0), 0);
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
        {levels.map(({ href, key, level }, index) => (
          <UserLevelCard
            key={href}
            href={href}
            resultKey={key}
            title={wordingOf(level).title}
            number={index + 1}
            picture={(onLevel) => <LevelPicture level={level} onLevel={onLevel} />}
          />
        ))}
      </ol>
    </section>
  );
}
