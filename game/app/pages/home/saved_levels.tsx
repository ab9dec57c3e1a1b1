import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { library } from "../../../library/current.ts";
import type { LevelEntry } from "../../../library/library.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { say, t } from "../../../ui/words/language.ts";
import { useAsync } from "../../../ui/page/use_async.ts";
import { UserLevelCard } from "../level_card.tsx";
import { SavedPicture } from "../../picture.tsx";
import { hrefs } from "../../routes.ts";

const PAGE_SIZE = 10;

/** The levels saved from the editor, a page at a time. Nothing shows while there are none. */
export function SavedLevels({ game }: { game: string }): VNode | null {
  const [query, setQuery] = useState<{ q: string; after?: string }>({ q: "" });
  const [shown, setShown] = useState<LevelEntry[]>([]);
  const [searchable, setSearchable] = useState(false);
  const { value: page, failure } = useAsync(
    () => library().list({ ...query, game, limit: PAGE_SIZE }),
    [query],
  );
  useEffect(() => {
    if (!page) return;
    setShown(query.after ? [...shown, ...page.levels] : page.levels);
    if (page.next) setSearchable(true);
  }, [page]);

  if (shown.length === 0 && !searchable && !failure) return null;
  return (
    <section class="shelf">
      <div class="shelf-head">
        <h2>{t("app.savedLevels")}</h2>
        {searchable && (
          <input
            type="search"
            aria-label={t("app.search")}
            placeholder={t("app.search")}
            onInput={({ currentTarget }) => setQuery({ q: currentTarget.value })}
          />
        )}
      </div>
      <ul class="cards">
        {shown.map(({ id, title, author, modified }) => (
          <UserLevelCard
            key={id}
            href={hrefs.level(id)}
            title={title}
            note={author && t("app.by", { author })}
            picture={(onLevel) => <SavedPicture id={id} version={modified} onLevel={onLevel} />}
          />
        ))}
      </ul>
      {page && shown.length === 0 && <p class="empty">{t("app.nothingFound")}</p>}
      {failure && <p class="empty" role="alert">{say(failure)}</p>}
      {failure && <Button label={t("app.tryAgain")} onClick={() => setQuery({ ...query })} />}
      {page?.next && (
        <Button
          label={t("app.showMore")}
          onClick={() => setQuery({ ...query, after: page.next! })}
        />
      )}
    </section>
  );
}
