/** The table of faces is loaded when it is first opened. */
import { Images } from "lucide-preact";
import type { LinkLevel } from "../../game/link/types.ts";
import { toastError } from "../../game/ui/controls/notices.tsx";
import type { UiAction } from "../../game/ui/input/actions.ts";
import { loadMessages } from "../../game/ui/words/language.ts";
import type { EditorHost } from "../game_editor.ts";

export function openTable(host: EditorHost<LinkLevel>, row?: number): void {
  Promise.all([import("./table/table_dialog.tsx"), loadMessages("faces")])
    .then(([{ showTable }]) => showTable(host, row), toastError);
}

export function tableAction(host: EditorHost<LinkLevel>): UiAction {
  return { label: "faces.title", icon: Images, key: "W", run: () => openTable(host) };
}

/** Has a problem of the list open the table at its row when it is chosen. Returns the way to stop. */
export function openTableAtProblems(host: EditorHost<LinkLevel>): () => void {
  return host.marked.subscribe((problem) => {
    if (problem?.path !== "faces" && problem?.path !== "pairs") return;
    // Left as chosen, the next click would only take its mark away.
    host.marked.value = undefined;
    openTable(host, problem.items?.[0] ?? 0);
  });
}
