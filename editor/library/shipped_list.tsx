import { PackagePlus } from "lucide-preact";
import type { VNode } from "preact";
import { LevelPicture } from "../../game/app/picture.tsx";
import type { Level } from "../../game/core/level.ts";
import { GAME_NAMES } from "../../game/level/games.ts";
import { searchText } from "../../game/library/listing.ts";
import { loadShippedPacks, loadWholePack, type ShippedPack } from "../../game/library/shipped.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { gameName, t, wordingOf } from "../../game/ui/words/language.ts";
import { toastError } from "../../game/ui/controls/notices.tsx";
import { openRoute } from "../document/open_document.ts";
import { Pending } from "../pending.tsx";
import { Card } from "./card.tsx";
import { type Filter, passes } from "./filter.ts";
import { addToPack } from "./gathered_pack.ts";
import { refreshLists, useListing } from "./listing.ts";
import { PagedCards } from "./pager.tsx";

/** The levels that come with Linkshot. Each opens as a remix. */
export function ShippedList({ filter }: { filter: Filter }): VNode {
  const { value: levels, failure } = useListing(loadLevels, []);
  if (!levels) return <Pending failure={failure} onRetry={refreshLists} />;
  return (
    <PagedCards
      items={levels.filter(({ level }) => passes(filter, level.game, searchText(level)))}
      empty={t("library.noMatches")}
      card={({ id, level, pack }) => (
        <Card
          key={id}
          title={wordingOf(level).title}
          picture={<LevelPicture level={level} />}
          details={[gameName(level.game), wordingOf(pack).title]}
          onOpen={() => openRoute("remix", id)}
        >
          <Button
            kind="quiet"
            icon={PackagePlus}
            label={t("library.addToPack")}
            onClick={() => addToPack([level]).catch(toastError)}
          />
        </Card>
      )}
    />
  );
}

/** Whole, since the search looks at their descriptions too. */
async function loadLevels(): Promise<{ id: string; level: Level; pack: ShippedPack }[]> {
  const packs = (await Promise.all(GAME_NAMES.map(loadShippedPacks))).flat();
  const whole = await Promise.all(packs.map(loadWholePack));
  return packs.flatMap((pack, at) =>
    pack.levels.map(({ id }, index) => ({ id, level: whole[at].levels[index], pack }))
  );
}
