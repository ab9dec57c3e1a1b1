import { Star } from "lucide-preact";
import type { VNode } from "preact";
import type { Pack } from "../../core/level.ts";
import { levelKey } from "../../level/level_key.ts";
import { t, wordingOf } from "../../ui/words/language.ts";
import { LevelPicture } from "../picture.tsx";
import type { Listed } from "../progress/due_level.ts";
import { resultOf } from "../progress/results.ts";
import { UserLevelCard } from "./level_card.tsx";

/** A pack's levels, each with its address and the key of its result. */
export function listLevels(pack: Pack, hrefOf: (index: number) => string): Promise<Listed[]> {
  return Promise.all(pack.levels.map(async (level, index) => (
    { level, href: hrefOf(index), key: await levelKey(level) }
  )));
}

export function PackSection({ pack, levels }: { pack: Pack; levels: Listed[] }): VNode {
  const about = [pack.author && t("app.by", { author: pack.author }), wordingOf(pack).description];
  const stars = levels.reduce((sum, listed) => sum + (resultOf(listed)?.stars ?? 0), 0);
  return (
    <section class="shelf">
      <div class="shelf-head">
        <h2>{t("app.levelCount", { count: levels.length })}</h2>
        <p class="muted">{about.filter(Boolean).join(" · ")}</p>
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
