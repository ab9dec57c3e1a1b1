import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useIncoming } from "../../ui/input/incoming.ts";
import { loadMessages } from "../../ui/words/language.ts";
import { toastError } from "../../ui/controls/notices.tsx";

const dialog = signal<VNode>();

/** The reader, the importers and their messages load only when something is opened. */
export async function loadOpening(): Promise<typeof import("./opening.tsx")> {
  return (await Promise.all([import("./opening.tsx"), loadMessages("files", "imports")]))[0];
}

export function takeFiles(files: File[]): void {
  loadOpening().then(({ openFiles }) => openFiles(files, dialog)).catch(toastError);
}

function takeText(text: string): void {
  loadOpening().then(({ openText }) => openText(text, dialog)).catch(toastError);
}

/** Opens what is dropped or pasted on the page, and shows how that goes. */
export function FileIntake(): VNode | undefined {
  useIncoming({ onFiles: takeFiles, onText: takeText });
  return dialog.value;
}
