import type { VNode } from "preact";
import { message, Refusal } from "../core/message.ts";
import { buildInfo, siteUrl } from "../ui/page/build_info.ts";
import { useAsync } from "../ui/page/use_async.ts";
import { type Exit, Waiting } from "./player/waiting.tsx";

export type LaterScreens = typeof import("./later_screens.ts");
export type ShowScreen = (screens: LaterScreens) => VNode;

/** Shows one of `later_screens.ts` once that has loaded. */
export function OnDemand({ show, exit }: { show: ShowScreen; exit: Exit }): VNode {
  const { value, failure } = useAsync(loadLaterScreens, []);
  return value ? show(value) : <Waiting failure={failure} exit={exit} />;
}

let styled: Promise<unknown> | undefined;

export async function loadLaterScreens(): Promise<LaterScreens> {
  styled ??= new Promise((resolve, reject) => {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = siteUrl(buildInfo().laterStyle);
    link.onload = resolve;
    link.onerror = () => {
      styled = undefined;
      link.remove();
      reject(new Refusal(message("app.offline")));
    };
    document.head.append(link);
  });
  return (await Promise.all([import("./later_screens.ts"), styled]))[0];
}
