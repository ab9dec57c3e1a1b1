/** Starts a web page that holds its level or pack. See `game/level/web_page.ts`. */
import { render, type VNode } from "preact";
import type { Pack } from "../../core/level.ts";
import { levelKey } from "../../level/level_key.ts";
import type { Held } from "../../level/web_page.ts";
import { Notices } from "../../ui/controls/notices.tsx";
import { route } from "../../ui/page/route.ts";
import { startPage } from "../../ui/page/start.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { wordingOf } from "../../ui/words/language.ts";
import { findGhostGame } from "../ghost/find_ghost_game.ts";
import { type Found, inPack } from "../pages/find_level.ts";
import { listLevels, PackSection } from "../pages/pack_section.tsx";
import { usePageTitle } from "../pages/page_title.ts";
import { PlayPage } from "../pages/play/play_page.tsx";
import { Waiting } from "../player/waiting.tsx";
import { hrefs } from "../routes.ts";

const held: Held = JSON.parse(document.getElementById("held")!.textContent);
/** The files of one folder share a browser's storage, so each keeps its games under its own name. */
const id = location.pathname.split("/").at(-1)!;

function pageOf([, , number]: string[]): VNode {
  if (!("pack" in held)) return <PlayPage find={() => findLevel(held)} />;
  if (!held.pack.levels[Number(number) - 1]) return <LevelList pack={held.pack} />;
  return <PlayPage key={number} find={() => inPack(held.pack, id, Number(number))} />;
}

async function findLevel({ level, ghost }: Exclude<Held, { pack: Pack }>): Promise<Found> {
  const href = hrefs.opened(id);
  if (ghost) return findGhostGame(level, ghost, href);
  return { level, key: await levelKey(level), href, list: hrefs.home() };
}

function LevelList({ pack }: { pack: Pack }): VNode {
  const { title } = wordingOf(pack);
  usePageTitle(title);
  const { value: levels, failure } = useAsync(
    () => listLevels(pack, (index) => hrefs.packLevel(id, index)),
    [],
  );
  if (!levels) return <Waiting failure={failure} />;
  return (
    <>
      <header class="page-bar">
        <h1 class="clipped">{title}</h1>
      </header>
      <main class="page">
        <PackSection pack={pack} levels={levels} />
      </main>
    </>
  );
}

function App(): VNode {
  return (
    <>
      {pageOf(route.value)}
      <Notices />
    </>
  );
}

void startPage().then(() => render(<App />, document.getElementById("app")!));
