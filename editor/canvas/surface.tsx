/** The middle of the editor: a level and its overlay, with zoom and pan. */
import { effect, type ReadonlySignal, useComputed, useSignalEffect } from "@preact/signals";
import type { ComponentChildren, RefObject, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ActionButton } from "../../game/ui/controls/action_button.tsx";
import { createStage, type Size, type Stage } from "../../game/ui/canvas/stage.ts";
import type { Camera } from "../../game/ui/canvas/camera.ts";
import { listenForTools, type PointerHandlers } from "./gestures.ts";
import { type Viewport, viewportActions } from "./viewport.ts";

/** Draws in CSS pixels. It is called again, once a frame at most, when a signal it read changes. */
export type Layer = (context: CanvasRenderingContext2D, camera: Camera, size: Size) => void;

/** From the bottom up, on a canvas each. */
export interface Layers {
  /** Its stage `keeps` its picture and is `animated`, so that it can draw only what changed. */
  kept?: Layer;
  level: Layer;
  /** What follows the pointer, so that it does not cost a drawing of the level. */
  overlay: Layer;
}

export interface SurfaceProps extends Layers {
  /** The handlers and the layers are read once for each viewport. */
  viewport: Viewport;
  handlers: PointerHandlers;
  /** A CSS cursor. */
  cursor: ReadonlySignal<string>;
  /** What a screen reader says on arriving: what this is, and how to work it by keyboard. */
  label: string;
  /** Gets the element that takes the keyboard's focus. */
  area?: RefObject<HTMLDivElement | null>;
  /** Shown over the canvas. */
  children?: ComponentChildren;
}

export function Surface(props: SurfaceProps): VNode {
  const { viewport, kept } = props;
  const layers = [kept ?? [], props.level, props.overlay].flat();
  const ownArea = useRef<HTMLDivElement>(null);
  const area = props.area ?? ownArea;

  useLayoutEffect(() => {
    const element = area.current!;
    const shown = new AbortController();
    const canvases = element.querySelectorAll("canvas");
    listenForTools(element, viewport, props.handlers, shown.signal);
    layers.forEach((layer, index) =>
      showLayer(canvases[index], layer, layer === kept, viewport, shown.signal)
    );
    return () => shown.abort();
  }, [viewport]);
  useSignalEffect(() => area.current?.style.setProperty("--cursor", props.cursor.value));

  return (
    <div class="surface">
      <div ref={area} class="surface-area" role="application" aria-label={props.label} tabIndex={0}>
        {layers.map((_, index) => <canvas key={index} />)}
      </div>
      {props.children}
      <ZoomButtons viewport={viewport} />
    </div>
  );
}

function showLayer(
  canvas: HTMLCanvasElement,
  layer: Layer,
  keeps: boolean,
  viewport: Viewport,
  signal: AbortSignal,
): void {
  let stopWatching = (): void => {};
  const stage: Stage = createStage(canvas, (context, size) => {
    stopWatching();
    viewport.resize(size);
    // The effect's first run draws, and so learns what the picture depends on.
    let drawn = false;
    stopWatching = effect(() => {
      if (drawn) return stage.invalidate();
      drawn = true;
      layer(context, viewport.camera.value, size);
    });
  }, { keeps, animated: keeps });
  signal.addEventListener("abort", () => {
    stopWatching();
    stage.dispose();
  });
}

function ZoomButtons({ viewport }: { viewport: Viewport }): VNode {
  const { zoom, fits } = viewport;
  const percent = useComputed(() => `${Math.round(zoom.value * 100)}%`);
  const { zoomIn, zoomOut, fit } = viewportActions(viewport);
  return (
    <div class={`surface-bar zoom-buttons ${fits.value ? "fits" : ""}`}>
      <ActionButton kind="quiet" compact="icon" action={zoomOut} />
      <span class="zoom-level">{percent}</span>
      <ActionButton kind="quiet" compact="icon" action={zoomIn} />
      <ActionButton kind="quiet" compact="icon" action={fit} />
    </div>
  );
}
