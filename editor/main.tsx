import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { enableOffline } from "../game/library/offline.ts";
import { startPage } from "../game/ui/page/start.ts";
import { t } from "../game/ui/words/language.ts";
import { App } from "./app.tsx";
import { draftState, rescueDraftsAcrossReloads } from "./document/drafts.ts";
import { followRoutes, openDocument } from "./document/open_document.ts";

rescueDraftsAcrossReloads();
// The words for a server that is gone cannot be fetched once it is.
await startPage("editor", "files", "imports", "server");
followRoutes();
render(<App />, document.getElementById("app")!);
enableOffline();

const title = computed(() => openDocument.value?.level.value.title);
effect(() => {
  document.title = [title.value, t("editor.name")].filter(Boolean).join(" · ");
});

addEventListener("beforeunload", (event) => {
  if (draftState.peek() === "failed" && openDocument.peek()?.changed.peek()) event.preventDefault();
});
