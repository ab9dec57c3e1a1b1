/** `/embed/`: the game alone, for another site's frame. Nothing on it leads to another level. */
import type { VNode } from "preact";
import { message } from "../../core/message.ts";
import { Notices } from "../../ui/controls/notices.tsx";
import { route } from "../../ui/page/route.ts";
import { findById, findShared, type Found } from "../pages/find_level.ts";
import { pageAt } from "../pages/pages.tsx";
import { PlayPage } from "../pages/play/play_page.tsx";
import { Waiting } from "../player/waiting.tsx";

export function Embed(): VNode {
  return (
    <>
      {embeddedPageAt(route.value)}
      <Notices />
    </>
  );
}

function embeddedPageAt(parts: string[]): VNode {
  const [name, first = ""] = parts;
  if (name === "join" && first) return pageAt(parts);
  const find = name === "play" ? findById : name === "shared" && findShared;
  if (!find) return <Waiting failure={message("share.notEmbeddable")} />;
  return <PlayPage key={first} find={async () => alone(await find(first))} />;
}

function alone({ level, key, href, list, shipped, coach, onFinish }: Found): Found {
  // A frame shares the Back button with the page around it, and so stays out of the history.
  return { level, key, href, list, shipped, coach, onFinish, extras: { detours: undefined } };
}
