import { ChevronDown, Star } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { t, wordingOf } from "../../../ui/words/language.ts";
import { LevelPicture } from "../../picture.tsx";
import type { Listed } from "../../progress/due_level.ts";
import { resultOf } from "../../progress/results.ts";
import { LevelCard } from "../level_card.tsx";

interface Props {
  title: string;
  description: string;
  levels: Listed[];
  /** Whether it holds the level to play next. Such a pack starts open. */
  isDue: boolean;
  /** At the end of its row. */
  children: ComponentChildren;
}

/** The packs that the player has opened or shut, so that they stay so over a visit to a level. */
const chosen = new Map<string, boolean>();

/** A row with the pack's progress, which unfolds into its levels. */
export function ShippedPack({ title, description, levels, isDue, children }: Props): VNode {
  const [{ href: name, level: cover, wholeId }] = levels;
  const [choice, setChoice] = useState(chosen.get(name));
  const open = choice ?? isDue;
  const won = levels.flatMap((listed) => resultOf(listed) ?? []);
  const stars = won.reduce((sum, result) => sum + result.stars, 0);

  function toggle(): void {
    chosen.set(name, !open);
    setChoice(!open);
  }

  return (
    <section class="shelf">
      <div class="card pack">
        <LevelPicture level={cover} wholeId={wholeId} />
        <h2>
          <button type="button" aria-expanded={open} onClick={toggle}>
            {title} <ChevronDown size={18} aria-hidden="true" />
          </button>
        </h2>
        <p class={open ? "muted" : "muted folded"}>{description}</p>
        <div class="row muted">
          <progress value={won.length} max={levels.length} aria-label={t("app.progress")} />
          {won.length} / {levels.length}
          {stars > 0 && (
            <span class="star-count" role="img" aria-label={t("app.starCount", { count: stars })}>
              <Star size={16} /> {stars}
            </span>
          )}
        </div>
        {children}
      </div>
      {open && (
        <ol class="cards">
          {levels.map(({ href, key, level, wholeId }, index) => (
            <LevelCard
              key={href}
              href={href}
              resultKey={key}
              title={wordingOf(level).title}
              number={index + 1}
              picture={<LevelPicture level={level} wholeId={wholeId} />}
            />
          ))}
        </ol>
      )}
    </section>
  );
}
