import { render, type VNode } from "preact";
import { message } from "../core/message.ts";
import { enableOffline } from "../library/offline.ts";
import { isEmbedded } from "../ui/page/build_info.ts";
import { startPage } from "../ui/page/start.ts";
import { Notices, toast } from "../ui/controls/notices.tsx";
import { route } from "../ui/page/route.ts";
import { storageFailed } from "../ui/page/stored.ts";
import { FileIntake } from "./files/file_intake.tsx";
import { loadHome, pageAt } from "./pages/pages.tsx";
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
const HEAD_START_MS = 1500;

/** A player who came by a link can still reach the home page once the network has gone. */
function prepareForOffline(): void {
  enableOffline();
  loadHome().catch(() => {});
}

async function start(): Promise<VNode> {
  if (isEmbedded()) {
    const [{ Embed }] = await Promise.all([import("./alone/embed.tsx"), startPage()]);
    return <Embed />;
  }
  storageFailed.subscribe((failed) =>
    failed && toast(message("app.storageFailed"), { kind: "error" })
  );
  migrateProgress();
  void firstViewLoaded.then(() => setTimeout(prepareForOffline, HEAD_START_MS));
  await startPage();
  return <App />;
}

void start().then((page) => render(page, document.getElementById("app")!));
