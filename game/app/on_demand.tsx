import type { VNode } from "preact";
import { useAsync } from "../ui/page/use_async.ts";
import { loadLaterStyles } from "./later_styles.ts";
import { type Exit, Waiting } from "./player/waiting.tsx";

export type LaterScreens = typeof import("./later_screens.ts");
export type ShowScreen = (screens: LaterScreens) => VNode;

/** Shows one of `later_screens.ts` once that has loaded. */
export function OnDemand({ show, exit }: { show: ShowScreen; exit?: Exit }): VNode {
  const { value, failure } = useAsync(loadLaterScreens, []);
  return value ? show(value) : <Waiting failure={failure} exit={exit} />;
}

export async function loadLaterScreens(): Promise<LaterScreens> {
  return (await Promise.all([import("./later_screens.ts"), loadLaterStyles()]))[0];
}
