import { PackagePlus } from "lucide-preact";
import type { VNode } from "preact";
import { LevelPicture } from "../../game/app/picture.tsx";
import { GAME_NAMES } from "../../game/level/games.ts";
import { searchText } from "../../game/library/listing.ts";
import { loadShippedPacks } from "../../game/library/shipped.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { gameName, t, wordingOf } from "../../game/ui/words/language.ts";
import { toastError } from "../../game/ui/controls/notices.tsx";
import { openRoute } from "../document/open_document.ts";
import { Pending } from "../pending.tsx";
import { services } from "../services.ts";
import { Card } from "./card.tsx";
import { type Filter, passes } from "./filter.ts";
import { addToPack } from "./gathered_pack.ts";
import { refreshLists, useListing } from "./listing.ts";
import { PagedCards } from "./pager.tsx";

/** The levels that come with Linkshot. Each opens as a remix. */
export function ShippedList({ filter }: { filter: Filter }): VNode {
  const { value: packs, failure } = useListing(
    () => Promise.all(GAME_NAMES.map(loadShippedPacks)),
    [],
  );
  if (!packs) return <Pending failure={failure} onRetry={refreshLists} />;
  const levels = packs.flat().flatMap((pack) => pack.levels.map((entry) => ({ ...entry, pack })));
  return (
    <PagedCards
      items={levels.filter(({ level }) => passes(filter, level.game, searchText(level)))}
      empty={t("library.noMatches")}
      card={({ id, level, pack, abridged }) => (
        <Card
          key={id}
          title={wordingOf(level).title}
          picture={<LevelPicture level={level} wholeId={abridged ? id : undefined} />}
          details={[gameName(level.game), wordingOf(pack).title]}
          onOpen={() => openRoute("remix", id)}
        >
          <Button
            kind="quiet"
            icon={PackagePlus}
            label={t("library.addToPack")}
            onClick={() =>
              services().library.load(id).then(({ level }) => addToPack([level]), toastError)}
          />
        </Card>
      )}
    />
  );
}
