import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { message } from "../../core/message.ts";
import { dateOfDay } from "../../level/days.ts";
import { GAME_NAMES } from "../../level/games.ts";
import { library } from "../../library/current.ts";
import { redirect } from "../../ui/page/route.ts";
import { ChallengePage } from "../challenges/challenge_page.tsx";
import { useAsync } from "../../ui/page/use_async.ts";
import { CommunityPage, loadCommunity } from "../community/load.tsx";
import { findById, findInPack, findOpened, findShared } from "./find_level.ts";
import { loadDailies } from "../daily/load.ts";
import { today } from "../daily/today.ts";
import { HomePage } from "./home/home_page.tsx";
import { recallReplay } from "../files/opened_files.ts";
import { PlayPage } from "./play/play_page.tsx";
import { exitToList, hrefs } from "../routes.ts";
import { OnDemand, type ShowScreen } from "../on_demand.tsx";
import { Waiting } from "../player/waiting.tsx";

/** The page at a route. All but the home page start afresh when the route changes. */
export function pageAt(route: string[]): VNode {
  const [name = "games", first = "", second, third] = route;
  const key = route.join("/");
  const later = (show: ShowScreen): VNode => <OnDemand key={key} show={show} exit={exitToList()} />;
  switch (name) {
    case "games":
      return <HomePage game={first} />;
    case "play":
      return <PlayPage key={key} find={() => findById(first)} />;
    case "shared":
      return <PlayPage key={key} find={() => findShared(first)} />;
    case "dare":
      return (
        <Lazy
          key={key}
          load={() => import("../ghost/dare_page.tsx")}
          show={(it) => <it.DarePage parts={[first, second ?? ""]} watched={Number(third)} />}
        />
      );
    case "opened":
      return <PlayPage key={key} find={() => findOpened(first)} />;
    case "daily":
      // The date goes into the address, so that a reload after midnight finds the same board.
      if (!second) return <Redirect key={key} href={hrefs.daily(first, dateOfDay(today()))} />;
      return (
        <PlayPage
          key={key}
          find={async () => (await loadDailies()).findToPlay(first, second)}
        />
      );
    case "calendar":
      if (!GAME_NAMES.includes(first)) break;
      return <Lazy key={key} load={loadDailies} show={(it) => <it.CalendarPage game={first} />} />;
    case "journey":
      if (!GAME_NAMES.includes(first)) break;
      return (
        <Lazy
          key={key}
          load={() => import("../journey/journey_page.tsx")}
          show={(it) => <it.JourneyPage game={first} />}
        />
      );
    case "pack":
      if (!second) return later(({ PackPage }) => <PackPage id={first} />);
      return <PlayPage key={key} find={() => findInPack(first, Number(second))} />;
    case "library":
      // It changes its own address, so even a link to the address that it began at starts it anew.
      return (
        <CommunityPage
          key={route}
          show={({ LibraryPage }) => <LibraryPage parts={route.slice(1)} />}
        />
      );
    case "published":
      if (!second) {
        return (
          <CommunityPage
            key={key}
            show={({ PublishedPackPage }) => <PublishedPackPage id={first} />}
          />
        );
      }
      return (
        <PlayPage
          key={key}
          find={async () => (await loadCommunity()).findInPublished(first, Number(second))}
        />
      );
    case "scores":
      if (!second || third === "row") {
        return later(({ ScoresPage }) => <ScoresPage id={first} sought={second} />);
      }
      return later(({ ReplayPage }) => (
        <ReplayPage
          load={() => library().loadScoreReplay(first, second)}
          back={hrefs.scores(first)}
        />
      ));
    case "replay":
      return later(({ ReplayPage }) => (
        <ReplayPage load={() => recallReplay(first)} back={hrefs.home()} />
      ));
    case "join":
    case "host":
    case "attempt":
    case "challenges":
      return <ChallengePage route={route} exit={exitToList()} />;
  }
  return <Waiting failure={message("app.noSuchPage")} exit={exitToList()} />;
}

function Lazy<T>({ load, show }: { load(): Promise<T>; show(loaded: T): VNode }): VNode {
  const { value, failure } = useAsync(load, []);
  return value ? show(value) : <Waiting failure={failure} exit={exitToList()} />;
}

function Redirect({ href }: { href: string }): null {
  useLayoutEffect(() => redirect(href), []);
  return null;
}
