import type { VNode } from "preact";
import { useAsync } from "../ui/page/use_async.ts";
import { withStylesAndWords } from "./later_styles.ts";
import { type Exit, Waiting } from "./player/waiting.tsx";

interface Props<Script> {
  load(): Promise<Script>;
  show(script: Script): VNode;
  exit?: Exit;
}

/** What each `load` has given, so that a page is there at once when the player comes back to it. */
const loaded = new WeakMap<() => unknown, unknown>();

/** Shows a screen whose script loads on demand. */
export function OnDemand<Script>({ load, show, exit }: Props<Script>): VNode {
  const { failure } = useAsync(async () => void loaded.set(load, await load()), [load]);
  if (loaded.has(load)) return show(loaded.get(load) as Script);
  return <Waiting failure={failure} exit={exit} />;
}

export type LaterScreens = typeof import("./later_screens.ts");

export function loadLaterScreens(): Promise<LaterScreens> {
  return withStylesAndWords(import("./later_screens.ts"));
}
