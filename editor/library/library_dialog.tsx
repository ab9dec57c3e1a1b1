import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { loadReports } from "../../game/library/community/community_client.ts";
import { adminSecret } from "../../game/library/credentials.ts";
import { ActionButton } from "../../game/ui/controls/action_button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { SelectField } from "../../game/ui/controls/fields.tsx";
import { hasServer } from "../../game/ui/page/build_info.ts";
import { t } from "../../game/ui/words/language.ts";
import { Choices, gameOptions } from "../choices.tsx";
import { frameActions } from "../frame_actions.tsx";
import { checkStoredToken } from "../keys.ts";
import { closeOverlays } from "../overlays.ts";
import { services } from "../services.ts";
import { PublishedPacks } from "./community/published_packs.tsx";
import { ReportList } from "./community/report_list.tsx";
import { DraftList } from "./draft_list.tsx";
import type { Filter } from "./filter.ts";
import { useListing } from "./listing.ts";
import { PackBuilder } from "./pack_builder.tsx";
import { SavedList } from "./saved_list.tsx";
import { ShippedList } from "./shipped_list.tsx";
import { TrashList } from "./trash_list.tsx";

const SHELVES = {
  saved: { label: "library.savedShelf", List: SavedList },
  drafts: { label: "library.drafts", List: DraftList },
  shipped: { label: "library.shipped", List: ShippedList },
  pack: { label: "library.pack", List: PackBuilder },
  packs: { label: "community.publishedPacks", List: PublishedPacks },
  trash: { label: "library.trash", List: TrashList },
  reports: { label: "community.reports", List: ReportList },
} as const;

type Shelf = keyof typeof SHELVES;

export function LibraryDialog(props: { shelf?: Shelf; game?: string }): VNode {
  const [shelf, setShelf] = useState(props.shelf ?? "saved");
  const [filter, setFilter] = useState<Filter>({ game: props.game ?? "", text: "" });
  useEffect(() => void checkStoredToken(), []);
  const reports = useListing(
    async () => ({ count: hasServer() ? await countReports() : undefined }),
    [],
  ).value?.count;
  // The one person of the default mode is the admin too, but is seldom sent a report.
  const isOffered = (name: Shelf): boolean =>
    name === "reports"
      ? reports !== undefined && (reports > 0 || shelf === name || !!adminSecret())
      : name !== "packs" || hasServer();
  const { List } = SHELVES[shelf];
  return (
    <Dialog wide class="browser" title={t("editor.levels")} onClose={closeOverlays}>
      <div class="row spread">
        <Choices
          label={t("library.shelf")}
          options={(Object.keys(SHELVES) as Shelf[]).filter(isOffered).map((value) => ({
            value,
            label: t(SHELVES[value].label) +
              (value === "reports" && reports ? ` (${reports})` : ""),
          }))}
          value={shelf}
          onChange={setShelf}
        />
        <ActionButton action={frameActions().open} compact="narrow" />
      </div>
      {shelf !== "pack" && shelf !== "reports" && (
        <div class="row list-filter">
          <input
            type="search"
            aria-label={t("library.search")}
            placeholder={t("library.search")}
            maxLength={200}
            value={filter.text}
            onInput={({ currentTarget }) => setFilter({ ...filter, text: currentTarget.value })}
          />
          <SelectField
            label={t("editor.game")}
            value={filter.game}
            options={[{ value: "", label: t("library.allGames") }, ...gameOptions()]}
            onChange={(game) => setFilter({ ...filter, game })}
          />
        </div>
      )}
      <List filter={filter} showBuilder={() => setShelf("pack")} />
    </Dialog>
  );
}

/** Gives nothing to anyone but the admin. */
async function countReports(): Promise<number | undefined> {
  return await services().library.checkAdminToken() ? (await loadReports()).length : undefined;
}
