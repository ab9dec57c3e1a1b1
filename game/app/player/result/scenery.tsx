import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { placePicture } from "./place_picture.ts";
import type { ResultProps } from "./result_props.ts";

const SIZE = { width: 440, height: 210 };

/** Heads a dialog with the level in its place, and gives the dialog that place's colour. */
export function Scenery(props: ResultProps & { children: ComponentChildren }): VNode {
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { canvas, tint } = placePicture(props, SIZE, Math.ceil(devicePixelRatio));
    frame.current!.append(canvas);
    frame.current!.closest("dialog")!.style.setProperty("--panel", tint);
  }, []);
  return (
    <div class="scenery">
      <div ref={frame} class="frame" aria-hidden="true" />
      {props.children}
    </div>
  );
}
