import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ShelfName } from "../../../library/community/community.ts";
import { library } from "../../../library/current.ts";
import { listOn } from "../../../library/http/shelf_requests.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { hasServer } from "../../../ui/page/build_info.ts";
import { useAsync } from "../../../ui/page/use_async.ts";
import { say, t } from "../../../ui/words/language.ts";
import { loadCommunity } from "../../community/load.ts";

/** One row of a wide screen. */
const SHOWN = 5;

/** The latest saved levels and published packs. Nothing shows, or loads, while there are none. */
export function SavedLevels({ game }: { game: string }): VNode {
  const [tries, setTries] = useState(0);
  const { value: shelves, failure } = useAsync(() => {
    const query = { game, limit: SHOWN };
    const lists = [library().list(query)];
    if (hasServer()) lists.push(listOn("packs", query));
    return Promise.all(lists.map(async (list, index) => {
      const { levels } = await list;
      if (levels.length === 0) return null;
      const { Shelf } = await loadCommunity();
      const shelf: ShelfName = index === 0 ? "levels" : "packs";
      return <Shelf key={shelf} shelf={shelf} game={game} entries={levels} />;
    }));
  }, [tries]);
  if (!failure) return <>{shelves}</>;
  return (
    <section class="shelf">
      <p class="empty" role="alert">{say(failure)}</p>
      <Button label={t("app.tryAgain")} onClick={() => setTries(tries + 1)} />
    </section>
  );
}
