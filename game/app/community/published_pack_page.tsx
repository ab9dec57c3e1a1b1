import type { VNode } from "preact";
import { loadPack } from "../../library/community/community_client.ts";
import { PackContents } from "../pages/pack_page.tsx";
import { hrefs } from "../routes.ts";
import { browsed } from "./browsing.ts";
import { Reactions } from "./reactions.tsx";

export function PublishedPackPage({ id }: { id: string }): VNode {
  return (
    <PackContents
      load={async () => (await loadPack(id)).pack}
      levelHref={(index) => hrefs.packLevel(id, index, "published")}
      href={hrefs.published(id)}
      back={browsed.last?.href ?? hrefs.home()}
    >
      <Reactions item={{ shelf: "packs", id }} />
    </PackContents>
  );
}
