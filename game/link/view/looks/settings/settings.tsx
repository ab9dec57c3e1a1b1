import type { VNode } from "preact";
import { useAsync } from "../../../../ui/page/use_async.ts";
import { loadMessages, say } from "../../../../ui/words/language.ts";

/** Link's section of the settings, which is loaded when they are opened. */
export function Settings(): VNode | null {
  const { value, failure } = useAsync(
    async () => (await Promise.all([import("./looks_settings.tsx"), loadMessages("looks")]))[0],
    [],
  );
  if (failure) return <p class="muted" role="alert">{say(failure)}</p>;
  return value ? <value.LooksSettings /> : null;
}
