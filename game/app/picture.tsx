import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Level } from "../core/level.ts";
import { library } from "../library/current.ts";
import { loadShippedLevel } from "../library/shipped.ts";
import { createStage } from "../ui/canvas/stage.ts";
import { useAsync } from "../ui/page/use_async.ts";
import { penOf, pngOf } from "../ui/pictures/canvas.ts";
import type { Theme, View } from "../ui/view.ts";
import { loadTheme, loadView } from "./views.ts";

const PNG_SIZE = { width: 1600, height: 1000 };

interface Props {
  /** Hears of the level once it is near the screen and loaded. */
  onLevel?(level: Level): void;
}

/** With a `wholeId`, `level` is abridged, and the whole one is fetched. */
export function LevelPicture(
  { level, wholeId, onLevel }: Props & { level: Level; wholeId?: string },
): VNode {
  const load = async (): Promise<Level> => (wholeId && await loadShippedLevel(wholeId)) || level;
  return <Picture load={load} inputs={[level]} onLevel={onLevel} />;
}

/** The picture of a saved level. A new `version` fetches it again. */
export function SavedPicture(
  { id, version, onLevel }: Props & { id: string; version?: string },
): VNode {
  const load = async (): Promise<Level> => (await library().load(id)).level;
  return <Picture load={load} inputs={[id, version]} onLevel={onLevel} />;
}

/** Loads and draws nothing until it is near the screen, so that long lists stay quick. */
export function Picture(
  { load, inputs, onLevel }: Props & { load(): Promise<Level>; inputs: unknown[] },
): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    }, { rootMargin: "120px" });
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, []);

  const { value: loaded } = useAsync(async () => {
    if (!seen) return;
    const level = await load();
    const view = await loadView(level.game);
    return { level, view, theme: await pictureTheme(view, level) };
  }, [seen, ...inputs]);

  useEffect(() => {
    if (!loaded) return;
    const { view, level, theme } = loaded;
    onLevel?.(level);
    return createStage(
      canvas.current!,
      (context, size) => view.drawPicture(context, level, size, theme),
    )
      .dispose;
  }, [loaded]);
  return <canvas ref={canvas} class="picture" aria-hidden="true" />;
}

function pictureTheme(view: View, level: Level): Promise<Theme> {
  return loadTheme(view, level, document.documentElement, "picture");
}

export async function levelPng(level: Level): Promise<Blob> {
  const view = await loadView(level.game);
  const pen = penOf(PNG_SIZE);
  view.drawPicture(pen, level, PNG_SIZE, await pictureTheme(view, level));
  return pngOf(pen.canvas);
}
