import type { VNode } from "preact";
import { useAsync } from "../ui/page/use_async.ts";
import { type Exit, Waiting } from "./player/waiting.tsx";

export type ShowScreen = (screens: typeof import("./later_screens.ts")) => VNode;

/** Shows one of `later_screens.ts` once that has loaded. */
export function OnDemand({ show, exit }: { show: ShowScreen; exit: Exit }): VNode {
  const { value, failure } = useAsync(() => import("./later_screens.ts"), []);
  return value ? show(value) : <Waiting failure={failure} exit={exit} />;
}
