import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { leaveKeyboardWithPage } from "../../../game/ui/controls/button.tsx";
import { say } from "../../../game/ui/words/language.ts";
import { Scroller } from "../../panels/scroller.tsx";
import { choosePaint, stepPalette } from "../tools/choices.ts";
import type { Grid } from "../model/grid.ts";
import { bareMark } from "../model/paints.ts";
import { ARROWS } from "../tools/actions.ts";
import { Swatch } from "./swatch.tsx";

/** The palette's paints, each with how many cells have it. One tab stop; the arrows move in it. */
export function PaletteStrip({ grid }: { grid: Grid }): VNode {
  const strip = useRef<HTMLDivElement>(null);
  const { name, paints, large } = grid.style.palette;
  const chosen = grid.palettePaint.value;
  const counts = new Map<string, number>();
  for (const cell of grid.rows.value.join("")) {
    const mark = bareMark(grid.style, cell);
    counts.set(mark, (counts.get(mark) ?? 0) + 1);
  }

  useLayoutEffect(() => {
    const button = strip.current!.querySelector<HTMLElement>("[aria-checked=true]");
    if (!button) return;
    if (strip.current!.contains(document.activeElement)) button.focus();
    button.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [chosen]);

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    stepPalette(grid, arrow[0] + arrow[1]);
  }

  return (
    <Scroller class="palette-frame">
      <div
        ref={strip}
        class={large ? "palette large" : "palette"}
        role="radiogroup"
        aria-label={say(name)}
        onKeyDown={onKeyDown}
      >
        {paints.map(({ mark, name }) => (
          <button
            key={mark}
            type="button"
            role="radio"
            aria-checked={mark === chosen}
            aria-label={say(name)}
            title={`${say(name)} (${mark})`}
            tabIndex={mark === chosen ? 0 : -1}
            data-count={counts.get(mark)}
            onMouseDown={leaveKeyboardWithPage}
            onClick={() => choosePaint(grid, mark)}
          >
            <Swatch style={grid.style} mark={mark} />
          </button>
        ))}
      </div>
    </Scroller>
  );
}
