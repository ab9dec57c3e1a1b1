import type { VNode } from "preact";
import { formatDate, formatDay } from "../../../ui/words/format.ts";
import { t, wordingOf } from "../../../ui/words/language.ts";
import { LevelPicture } from "../../picture.tsx";
import type { KeptGame } from "../../progress/games.ts";
import { LevelCard } from "../level_card.tsx";

/** Games whose levels are on no list: quick games, share links and daily boards. */
export function PausedGames({ games }: { games: KeptGame[] }): VNode | null {
  const unlisted = games.filter(({ href }) => /^#\/(shared|daily)\//.test(href));
  if (unlisted.length === 0) return null;
  return (
    <section class="shelf">
      <div class="shelf-head">
        <h2>{t("app.pausedGames")}</h2>
      </div>
      <ul class="cards">
        {unlisted.map(({ href, at, replay: { level } }) => (
          <LevelCard
            key={href}
            href={href}
            title={wordingOf(level).title}
            note={dayOfDaily(href) ?? formatDate(at)}
            picture={<LevelPicture level={level} />}
          />
        ))}
      </ul>
    </section>
  );
}

/** A daily that was left overnight must not pass for today's. */
export function dayOfDaily(href: string): string | undefined {
  const [, page, , date] = href.split("/");
  return page === "daily" && date ? formatDay(date) : undefined;
}
