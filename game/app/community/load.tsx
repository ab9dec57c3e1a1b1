import type { VNode } from "preact";
import { useAsync } from "../../ui/page/use_async.ts";
import { loadMessages } from "../../ui/words/language.ts";
import { loadLaterStyles } from "../later_styles.ts";
import { Waiting } from "../player/waiting.tsx";
import { exitToList } from "../routes.ts";

type Screens = typeof import("./screens.ts");

export async function loadCommunity(): Promise<Screens> {
  return (await Promise.all([
    import("./screens.ts"),
    loadLaterStyles(),
    loadMessages("community"),
  ]))[0];
}

export function CommunityPage({ show }: { show(screens: Screens): VNode }): VNode {
  const { value, failure } = useAsync(loadCommunity, []);
  return value ? show(value) : <Waiting failure={failure} exit={exitToList()} />;
}
