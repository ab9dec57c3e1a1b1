import type { VNode } from "preact";
import { message } from "../../core/message.ts";
import { library } from "../../library/current.ts";
import { findById, findDaily, findInPack, findShared } from "./find_level.ts";
import { today } from "./daily.ts";
import { HomePage } from "./home/home_page.tsx";
import { recallReplay } from "../files/opened_files.ts";
import { PackPage } from "./pack_page.tsx";
import { PlayPage } from "./play_page.tsx";
import { ReplayPage } from "./replay_page.tsx";
import { exitToList, hrefs } from "../routes.ts";
import { ScoresPage } from "./scores_page.tsx";
import { Waiting } from "../player/waiting.tsx";

/** The page at a route. All but the home page start afresh when the route changes. */
export function pageAt(route: string[]): VNode {
  const [name = "games", first = "", second] = route;
  const key = route.join("/");
  switch (name) {
    case "games":
      return <HomePage game={first} />;
    case "play":
      return <PlayPage key={key} find={() => findById(first)} />;
    case "shared":
      return <PlayPage key={key} find={() => findShared(first)} />;
    case "daily":
      return <PlayPage key={key} find={() => findDaily(first, second ?? today())} />;
    case "pack":
      if (!second) return <PackPage key={key} id={first} />;
      return <PlayPage key={key} find={() => findInPack(first, Number(second))} />;
    case "scores":
      if (!second) return <ScoresPage key={key} id={first} />;
      return (
        <ReplayPage
          key={key}
          load={() => library().loadScoreReplay(first, second)}
          back={hrefs.scores(first)}
        />
      );
    case "replay":
      return <ReplayPage key={key} load={() => recallReplay(first)} back={hrefs.home()} />;
    default:
      return <Waiting failure={message("app.noSuchPage")} exit={exitToList()} />;
  }
}
