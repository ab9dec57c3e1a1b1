import type { VNode } from "preact";
import type { Replay } from "../../core/replay.ts";
import { t } from "../../ui/words/language.ts";
import { go } from "../../ui/page/route.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { usePageTitle } from "./page_title.ts";
import { Waiting } from "../player/waiting.tsx";
import { Watch } from "../player/watch.tsx";

export function ReplayPage({ load, back }: { load(): Promise<Replay>; back: string }): VNode {
  const { value: replay, failure } = useAsync(load, []);
  usePageTitle(t("app.replay"));
  if (!replay) {
    return (
      <Waiting
        failure={failure}
        exit={{ label: "app.back", run: () => go(back) }}
      />
    );
  }
  return <Watch replay={replay} onExit={() => go(back)} />;
}
