import { useComputed } from "@preact/signals";
import { Crop } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Button } from "../../../game/ui/controls/button.tsx";
import { NumberField, SelectField } from "../../../game/ui/controls/fields.tsx";
import { t } from "../../../game/ui/words/language.ts";
import { type Grid, resize } from "../model/grid.ts";
import { type Growth, GROWTHS, trimmedOutline, usualGrowth } from "../model/resize.ts";
import { areaOf } from "../model/rows.ts";
import { type Side, sideSetter } from "../tools/typed_size.ts";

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

function SideField({ grid, side, growth }: { grid: Grid; side: Side; growth: Growth }): VNode {
  const setSide = useMemo(() => sideSetter(grid, side), [grid, side]);
  return (
    <NumberField
      label={t(`grid.${side}`)}
      value={(grid.outline.value ?? areaOf(grid.rows.value))[side]}
      min={grid.style.limits.min[side]}
      max={grid.style.limits.max[side]}
      onChange={(cells, gesture) => setSide(cells, growth, gesture)}
    />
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
