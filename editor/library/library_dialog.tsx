import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ActionButton } from "../../game/ui/controls/action_button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { SelectField } from "../../game/ui/controls/fields.tsx";
import { t } from "../../game/ui/words/language.ts";
import { Choices, gameOptions } from "../choices.tsx";
import { frameActions } from "../frame_actions.tsx";
import { checkStoredToken } from "../keys.ts";
import { closeOverlays } from "../overlays.ts";
import { DraftList } from "./draft_list.tsx";
import type { Filter } from "./filter.ts";
import { PackBuilder } from "./pack_builder.tsx";
import { SavedList } from "./saved_list.tsx";
import { ShippedList } from "./shipped_list.tsx";
import { TrashList } from "./trash_list.tsx";

const SHELVES = {
  saved: { label: "editor.savedShelf", List: SavedList },
  drafts: { label: "editor.drafts", List: DraftList },
  shipped: { label: "editor.shipped", List: ShippedList },
  pack: { label: "editor.pack", List: PackBuilder },
  trash: { label: "editor.trash", List: TrashList },
} as const;

type Shelf = keyof typeof SHELVES;

export function LibraryDialog(props: { shelf?: Shelf; game?: string }): VNode {
  const [shelf, setShelf] = useState(props.shelf ?? "saved");
  const [filter, setFilter] = useState<Filter>({ game: props.game ?? "", text: "" });
  useEffect(() => void checkStoredToken(), []);
  const { List } = SHELVES[shelf];
  return (
    <Dialog wide class="browser" title={t("editor.levels")} onClose={closeOverlays}>
      <div class="row spread">
        <Choices
          label={t("editor.shelf")}
          options={Object.entries(SHELVES).map(([value, { label }]) => ({
            value: value as Shelf,
            label: t(label),
          }))}
          value={shelf}
          onChange={setShelf}
        />
        <ActionButton action={frameActions().open} compact="narrow" />
      </div>
      {shelf !== "pack" && (
        <div class="row list-filter">
          <input
            type="search"
            aria-label={t("editor.search")}
            placeholder={t("editor.search")}
            maxLength={200}
            value={filter.text}
            onInput={({ currentTarget }) => setFilter({ ...filter, text: currentTarget.value })}
          />
          <SelectField
            label={t("editor.game")}
            value={filter.game}
            options={[{ value: "", label: t("editor.allGames") }, ...gameOptions()]}
            onChange={(game) => setFilter({ ...filter, game })}
          />
        </div>
      )}
      <List filter={filter} />
    </Dialog>
  );
}
