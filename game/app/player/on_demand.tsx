import type { VNode } from "preact";
import { useAsync } from "../../ui/page/use_async.ts";
import { type Exit, Waiting } from "./waiting.tsx";

/** A screen whose code is fetched only when it is shown. */
export function OnDemand({ load, exit }: { load(): Promise<VNode>; exit: Exit }): VNode {
  const { value, failure } = useAsync(load, []);
  return value ?? <Waiting failure={failure} exit={exit} />;
}
