import { library } from "../game/library/current.ts";
import type { Library } from "../game/library/library.ts";
import { toast } from "../game/ui/controls/notices.tsx";
import { ask } from "../game/ui/solving/ask.ts";
import type { Solving } from "./document/assessor.ts";
import { createDrafts, type Drafts } from "./storage/drafts.ts";
import { createPackStore, type PackStore } from "./storage/pack_store.ts";
import { browserRecords } from "./storage/records.ts";
import { browserTab } from "./storage/tabs.ts";

/** All that a document needs from outside. Tests hand it ones that need no browser. */
export interface Services {
  drafts: Drafts;
  pack: PackStore;
  library: Library;
  solving: Solving;
  toast: typeof toast;
}

/** How long the author must pause before the solver starts. */
const PAUSE_MS = 200;

let ofPage: Services | undefined;

/** The page's own. */
export function services(): Services {
  return ofPage ??= {
    drafts: createDrafts(browserRecords("linkshot-drafts", "drafts"), browserTab()),
    pack: createPackStore(browserRecords("linkshot-packs", "packs")),
    library: library(),
    solving: { ask, pauseMs: PAUSE_MS },
    toast,
  };
}
