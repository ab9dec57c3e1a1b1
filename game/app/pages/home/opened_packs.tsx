import type { VNode } from "preact";
import { t, wordingOf } from "../../../ui/words/language.ts";
import { useAsync } from "../../../ui/page/use_async.ts";
import { LevelCard } from "../level_card.tsx";
import { openedPacks, packsRevision } from "../../files/opened_files.ts";
import { LevelPicture } from "../../picture.tsx";
import { hrefs } from "../../routes.ts";

/** The packs opened from files that hold a level of this game. */
export function OpenedPacks({ game }: { game: string }): VNode | null {
  const { value: opened = [] } = useAsync(openedPacks, [packsRevision.value]);
  const packs = opened.flatMap(({ id, pack }) => {
    const cover = pack.levels.find((level) => level.game === game);
    return cover ? [{ id, pack, cover }] : [];
  });
  if (packs.length === 0) return null;
  return (
    <section class="shelf">
      <div class="shelf-head">
        <h2>{t("app.yourPacks")}</h2>
      </div>
      <ul class="cards">
        {packs.map(({ id, pack, cover }) => (
          <LevelCard
            key={id}
            href={hrefs.pack(id)}
            title={wordingOf(pack).title}
            note={t("app.levelCount", { count: pack.levels.length })}
            picture={<LevelPicture level={cover} />}
          />
        ))}
      </ul>
    </section>
  );
}
