import { useComputed } from "@preact/signals";
import { Crop } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../../game/ui/controls/button.tsx";
import { NumberField, SelectField } from "../../../game/ui/controls/fields.tsx";
import { t } from "../../../game/ui/words/language.ts";
import { type Grid, resize } from "../model/grid.ts";
import {
  type Growth,
  GROWTHS,
  outlineOfSize,
  trimmedOutline,
  usualGrowth,
} from "../model/resize.ts";
import { areaOf, cropped, type Rows } from "../model/rows.ts";

export function SizeFields({ grid }: { grid: Grid }): VNode {
  const [growth, setGrowth] = useState(usualGrowth(grid.style.floor));
  return (
    <section class="panel-section">
      <h2 class="caption">{t("grid.board")}</h2>
      <div class="size-row">
        <SideField grid={grid} side="width" growth={growth} />
        <SideField grid={grid} side="height" growth={growth} />
      </div>
      <div class="size-row">
        <SelectField
          label={t("grid.growth")}
          value={growth}
          options={(Object.keys(GROWTHS) as Growth[]).map((value) => ({
            value,
            label: t(`grid.${value}`),
          }))}
          onChange={(chosen: Growth) => setGrowth(chosen)}
        />
        {!grid.style.floor && <TrimButton grid={grid} />}
      </div>
    </section>
  );
}

/**
 * A larger size is taken at once. A smaller one may be the first digit of a larger, so it is only
 * outlined on the board until the field is left.
 */
function SideField(props: { grid: Grid; side: "width" | "height"; growth: Growth }): VNode {
  const { grid, side, growth } = props;
  const visit = useRef<{ rows: Rows; gesture: object }>(undefined);

  function take(value: number, gesture: object): void {
    if (visit.current?.gesture !== gesture) visit.current = { rows: grid.rows.value, gesture };
    const { rows } = visit.current;
    const board = areaOf(rows);
    const outline = outlineOfSize(board, { ...board, [side]: value }, growth);
    const smaller = value < board[side];
    grid.outline.value = smaller ? outline : undefined;
    grid.commit({ rows: smaller ? rows : cropped(rows, outline) }, gesture);
  }

  function settle(): void {
    const outline = grid.outline.value;
    if (outline && visit.current) resize(grid, outline, visit.current.gesture);
    visit.current = undefined;
  }

  function settleBeforeSaving({ key, ctrlKey, metaKey }: KeyboardEvent): void {
    if ((ctrlKey || metaKey) && key.toLowerCase() === "s") settle();
  }

  return (
    <div onFocusOut={settle} onKeyDown={settleBeforeSaving}>
      <NumberField
        label={t(`grid.${side}`)}
        value={(grid.outline.value ?? areaOf(grid.rows.value))[side]}
        min={grid.style.limits.min[side]}
        max={grid.style.limits.max[side]}
        onChange={take}
      />
    </div>
  );
}

function TrimButton({ grid }: { grid: Grid }): VNode {
  const outline = useComputed(() => trimmedOutline(grid.rows.value)).value;
  return (
    <Button
      icon={Crop}
      compact="icon"
      label={t("grid.trim")}
      disabled={!outline}
      onClick={() => outline && resize(grid, outline)}
    />
  );
}
