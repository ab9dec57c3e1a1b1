import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Level } from "../core/level.ts";
import { library } from "../library/current.ts";
import { createStage } from "../ui/canvas/stage.ts";
import { useAsync } from "../ui/page/use_async.ts";
import { loadTheme, loadView } from "./views.ts";

const PNG_SIZE = { width: 1600, height: 1000 };

export function LevelPicture({ level }: { level: Level }): VNode {
  return <Picture load={() => Promise.resolve(level)} inputs={[level]} />;
}

/** The picture of a saved level. A new `version` fetches it again. */
export function SavedPicture({ id, version }: { id: string; version?: string }): VNode {
  return <Picture load={async () => (await library().load(id)).level} inputs={[id, version]} />;
}

/** Loads and draws nothing until it is near the screen, so that long lists stay quick. */
function Picture({ load, inputs }: { load(): Promise<Level>; inputs: unknown[] }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) setSeen(true);
    }, { rootMargin: "300px" });
    observer.observe(canvas.current!);
    return () => observer.disconnect();
  }, []);

  const { value: loaded } = useAsync(async () => {
    if (!seen) return;
    const level = await load();
    const view = await loadView(level.game);
    return { level, view, theme: await loadTheme(view) };
  }, [seen, ...inputs]);

  useEffect(() => {
    if (!loaded) return;
    const { view, level, theme } = loaded;
    return createStage(
      canvas.current!,
      (context, size) => view.drawPicture(context, level, size, theme),
    )
      .dispose;
  }, [loaded]);
  return <canvas ref={canvas} class="picture" aria-hidden="true" />;
}

export async function levelPng(level: Level): Promise<Blob> {
  const view = await loadView(level.game);
  const canvas = Object.assign(document.createElement("canvas"), PNG_SIZE);
  view.drawPicture(canvas.getContext("2d")!, level, PNG_SIZE, await loadTheme(view));
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("The browser made no picture.");
  return png;
}
