/** A draft is the editor's unsaved copy of a level. */
import type { Level, Problem } from "../../game/core/level.ts";
import type { Saved } from "../../game/library/library.ts";

export interface DraftContent {
  /** Its `solution` is the last proof seen, which later edits may have broken. */
  level: Level;
  /** The stored level that this is a change to. */
  saved?: Saved;
  /** What the reader said of the file that it came from. */
  warnings: Problem[];
  unanswered?: SentSave;
  original?: Original;
  /** The entry of the gathered pack that takes its edits. */
  packKey?: string;
  /** When it went to the trash. */
  discarded?: number;
}

/** A save as it was sent. Until it is answered, the library may or may not hold it. */
export interface SentSave {
  idempotencyKey: string;
  level: Level;
}

/** A stored level that opened as a remix only because this browser could not change it. */
export interface Original extends Saved {
  /** The title that the remix began with. */
  remixTitle: string;
}

export interface Draft extends DraftContent {
  version: 1;
  key: string;
  /** Stands for one opening of a document in one tab. */
  writer: string;
  /** The tab that made it, and the only one that changes its level. Release 1 named none. */
  tab?: string;
  modified: number;
}

/** A request to replace a draft or, without `content`, to remove it. */
export interface DraftChange extends Pick<Draft, "key" | "writer" | "tab" | "modified"> {
  content?: DraftContent;
  /** The `modified` of the draft that the writer started from. */
  seen?: number;
  /** Where the content goes if another writer has changed the draft since. */
  spareKey: string;
  onMoved?(key: string): void;
}

export function draftOf({ key, writer, tab, modified, content }: DraftChange): Draft | undefined {
  return content && { ...content, version: 1, key, writer, tab, modified };
}

/** Whether a writer has seen all that a draft holds. */
export function hasSeen(
  { writer, seen }: Pick<DraftChange, "writer" | "seen">,
  draft: Draft,
): boolean {
  return draft.writer === writer || draft.modified === seen;
}
