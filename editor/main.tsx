import { computed, effect } from "@preact/signals";
import { render } from "preact";
import { editKeys } from "../game/library/credentials.ts";
import { enableOffline } from "../game/library/offline.ts";
import { startPage } from "../game/ui/page/start.ts";
import { askToKeepStorage } from "../game/ui/page/storage.ts";
import { t } from "../game/ui/words/language.ts";
import { App } from "./app.tsx";
import { followRoutes, openDocument } from "./document/open_document.ts";
import { checkStoredToken } from "./keys.ts";
import { followHistory } from "./overlays.ts";
import { services } from "./services.ts";
import { rescueAcrossReloads } from "./storage/rescue.ts";

const { drafts, pack } = services();
rescueAcrossReloads(drafts);
// The words for a server that is gone cannot be fetched once it is.
await startPage("community", "editor", "files", "imports", "library", "server", "share");
followHistory();
followRoutes();
render(<App />, document.getElementById("app")!);
enableOffline();
void checkStoredToken();

// Some browsers put the question to the user, so it waits until there is something to keep.
const holdsWork = computed(() =>
  drafts.state.value === "writing" || pack.shown.value.entries.length > 0 ||
  Object.keys(editKeys.value).length > 0
);
const stopWaiting = effect(() => {
  if (!holdsWork.value) return;
  askToKeepStorage();
  queueMicrotask(() => stopWaiting());
});

const title = computed(() => openDocument.value?.level.value.title);
effect(() => {
  document.title = [title.value, t("editor.name")].filter(Boolean).join(" · ");
});

addEventListener("beforeunload", (event) => {
  if (drafts.state.peek() === "failed" && openDocument.peek()?.changed.peek()) {
    event.preventDefault();
  }
});
