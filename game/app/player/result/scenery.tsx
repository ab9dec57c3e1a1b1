import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { createStage } from "../../../ui/canvas/stage.ts";
import { tintOf } from "./tint.ts";
import type { ResultProps } from "./result_props.ts";

/** Heads a dialog with the level in its place, and gives the dialog that place's colour. */
export function Scenery(props: ResultProps & { children: ComponentChildren }): VNode {
  const { view, attempt, theme } = props;
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() =>
    createStage(canvas.current!, (pen, size) => {
      view.drawPicture(pen, attempt.level, size, theme);
      pen.canvas.closest("dialog")?.style.setProperty("--panel", tintOf(pen.canvas));
    }).dispose, []);
  return (
    <div class="scenery">
      <div class="frame">
        <canvas ref={canvas} aria-hidden="true" />
      </div>
      {props.children}
    </div>
  );
}
