import type { VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { message } from "../../core/message.ts";
import { dateOfDay } from "../../level/days.ts";
import { GAME_NAMES } from "../../level/games.ts";
import { library } from "../../library/current.ts";
import { redirect } from "../../ui/page/route.ts";
import { loadChallenges } from "../challenges/load.ts";
import { loadCommunity } from "../community/load.ts";
import { findById, findInPack, findOpened, findShared } from "./find_level.ts";
import { loadDailies } from "../daily/load.ts";
import { today } from "../daily/today.ts";
import { recallReplay } from "../files/opened_files.ts";
import { PlayPage } from "./play/play_page.tsx";
import { exitToList, hrefs } from "../routes.ts";
import { loadLaterScreens, OnDemand } from "../on_demand.tsx";
import { Waiting } from "../player/waiting.tsx";

export const loadHome = (): Promise<typeof import("./home/home_page.tsx")> =>
  import("./home/home_page.tsx");
const loadDares = (): Promise<typeof import("../ghost/dare_page.tsx")> =>
  import("../ghost/dare_page.tsx");
const loadJourneys = (): Promise<typeof import("../journey/journey_page.tsx")> =>
  import("../journey/journey_page.tsx");

/** The page at a route. */
export function pageAt(route: string[]): VNode {
  const [name = "games", first = "", second, third] = route;
  // A page starts afresh when its key changes.
  const key = route.join("/");

  function onDemand<Script>(
    load: () => Promise<Script>,
    show: (script: Script) => VNode,
    pageKey: unknown = key,
  ): VNode {
    return <OnDemand key={pageKey} load={load} show={show} exit={exitToList()} />;
  }

  switch (name) {
    case "games":
      return <OnDemand load={loadHome} show={({ HomePage }) => <HomePage game={first} />} />;
    case "play":
      return <PlayPage key={key} find={() => findById(first)} />;
    case "shared":
      return <PlayPage key={key} find={() => findShared(first)} />;
    case "dare":
      return onDemand(
        loadDares,
        ({ DarePage }) => <DarePage parts={[first, second ?? ""]} watched={Number(third)} />,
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
      return onDemand(loadDailies, ({ CalendarPage }) => <CalendarPage game={first} />);
    case "journey":
      if (!GAME_NAMES.includes(first)) break;
      return onDemand(loadJourneys, ({ JourneyPage }) => <JourneyPage game={first} />);
    case "pack":
      if (!second) return onDemand(loadLaterScreens, ({ PackPage }) => <PackPage id={first} />);
      return <PlayPage key={key} find={() => findInPack(first, Number(second))} />;
    case "library":
      // It changes its own address, so even a link to the address that it began at starts it anew.
      return onDemand(
        loadCommunity,
        ({ LibraryPage }) => <LibraryPage parts={route.slice(1)} />,
        route,
      );
    case "published":
      if (!second) {
        return onDemand(loadCommunity, ({ PublishedPackPage }) => <PublishedPackPage id={first} />);
      }
      return (
        <PlayPage
          key={key}
          find={async () => (await loadCommunity()).findInPublished(first, Number(second))}
        />
      );
    case "scores":
      if (!second || third === "row") {
        return onDemand(
          loadLaterScreens,
          ({ ScoresPage }) => <ScoresPage id={first} sought={second} />,
        );
      }
      return onDemand(loadLaterScreens, ({ ReplayPage }) => (
        <ReplayPage
          load={() => library().loadScoreReplay(first, second)}
          back={hrefs.scores(first)}
        />
      ));
    case "replay":
      return onDemand(
        loadLaterScreens,
        ({ ReplayPage }) => <ReplayPage load={() => recallReplay(first)} back={hrefs.home()} />,
      );
    case "join":
    case "host":
    case "attempt":
    case "challenges":
      // These keep their own keys, since a challenge is followed from one route to the next.
      return onDemand(
        loadChallenges,
        (screens) => screens.pageAt(route, exitToList()),
        "challenge",
      );
  }
  return <Waiting failure={message("app.noSuchPage")} exit={exitToList()} />;
}

function Redirect({ href }: { href: string }): null {
  useLayoutEffect(() => redirect(href), []);
  return null;
}
