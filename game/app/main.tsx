import { render, type VNode } from "preact";
import { message } from "../core/message.ts";
import { enableOffline } from "../library/offline.ts";
import { startPage } from "../ui/page/start.ts";
import { Notices, toast } from "../ui/controls/notices.tsx";
import { route } from "../ui/page/route.ts";
import { storageFailed } from "../ui/page/stored.ts";
import { FileIntake } from "./files/file_intake.tsx";
import { pageAt } from "./pages/pages.tsx";
import { migrateProgress } from "./progress/migration.ts";
import { firstViewLoaded } from "./views.ts";

function App(): VNode {
  return (
    <>
      {pageAt(route.value)}
      <FileIntake />
      <Notices />
    </>
  );
}

/** The first level's own files get the network to themselves for this long. */
const OFFLINE_DELAY_MS = 1500;

storageFailed.subscribe((failed) =>
  failed && toast(message("app.storageFailed"), { kind: "error" })
);
migrateProgress();
void firstViewLoaded.then(() => setTimeout(enableOffline, OFFLINE_DELAY_MS));
void startPage().then(() => render(<App />, document.getElementById("app")!));
