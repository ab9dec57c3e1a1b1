import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Wishes } from "../../core/generator.ts";
import type { Level } from "../../core/level.ts";
import { message } from "../../core/message.ts";
import { MAX_SEED } from "../../core/random.ts";
import { Button } from "../../ui/controls/button.tsx";
import { toast } from "../../ui/controls/notices.tsx";
import { useAsync } from "../../ui/page/use_async.ts";
import { ask } from "../../ui/solving/ask.ts";
import { loadMessages, t } from "../../ui/words/language.ts";
import { loadLaterStyles } from "../later_styles.ts";
import { usePageTitle } from "../pages/page_title.ts";
import { Waiting } from "../player/waiting.tsx";
import { madeOnce } from "../progress/made_levels.ts";
import { exitToList, hrefs } from "../routes.ts";
import { loadView } from "../views.ts";
import { newJourney, wishesFor } from "./rules.ts";
import { type Journey, journeys } from "./saved.ts";
import { isUpright, type Prepared, StagePlayer } from "./stage_player.tsx";
import { freshStage } from "./stages.ts";

/** Counts the journeys that were put in another's place. Undo can do that from any page. */
const replacements = signal(0);

export function JourneyPage({ game }: { game: string }): VNode {
  return <Stages key={replacements.value} game={game} />;
}

/** Plays the stage that a game's journey has come to, and then the next. */
function Stages({ game }: { game: string }): VNode {
  const [journey, setJourney] = useState(() => resumeOrBegin(game));
  /** The time of the record as this tab last saw it. Any other means that another tab has written. */
  const seen = useRef(journey.at);
  /** A stage that is being left stores its game once more, which must not undo the leaving. */
  const opened = useRef(journey);
  const isOurs = (): boolean => (journeys.get(game)?.at ?? seen.current) === seen.current;
  const exit = exitToList(hrefs.home(game));
  const { value, failure } = useAsync(() => prepare(game, journey), [journey]);
  usePageTitle(t("app.journey"));

  function store(next: Journey): void {
    if (!isOurs()) return;
    seen.current = timeAfter(seen.current);
    journeys.put({ [game]: { ...next, at: seen.current } });
  }

  function open(): void {
    const latest = resumeOrBegin(game);
    seen.current = latest.at;
    setJourney(opened.current = { ...latest });
  }

  if (!isOurs()) {
    return (
      <main class="waiting">
        <h1>{t("app.journey")}</h1>
        <p role="status">{t("journey.elsewhere")}</p>
        <div class="row">
          <Button kind="primary" label={t("journey.continueHere")} onClick={open} />
          {exit && <Button label={t(exit.label)} onClick={exit.run} />}
        </div>
      </main>
    );
  }
  if (!value) return <Waiting failure={failure} exit={exit} />;
  return (
    <StagePlayer
      key={journey}
      {...{ game, journey, exit, ...value }}
      onChange={(next) => opened.current === journey && store(next)}
      onOnward={open}
      onStartOver={() => startOver(game, journey)}
    />
  );
}

function startOver(game: string, journey: Journey): void {
  replaceJourney(game, newJourney(randomSeed(), isUpright(), journey));
  toast(message("journey.startedOver"), {
    action: { label: message("app.undo"), run: () => replaceJourney(game, journey) },
  });
}

function replaceJourney(game: string, journey: Journey): void {
  journeys.put({ [game]: { ...journey, at: timeAfter(journeys.get(game)?.at) } });
  replacements.value++;
}

/** Now, but never the time of the write before, by which tabs tell writes apart. */
function timeAfter(before = 0): number {
  return Math.max(Date.now(), before + 1);
}

function randomSeed(): number {
  return Math.floor(Math.random() * MAX_SEED);
}

/** A new journey is stored at once, so that a reload or a second tab finds the same board. */
function resumeOrBegin(game: string): Journey {
  const stored = journeys.get(game);
  if (stored && stored.lives > 0) return stored;
  const journey = newJourney(randomSeed(), isUpright(), stored);
  journeys.put({ [game]: journey });
  return journey;
}

async function generate(game: string, wishes: Wishes): Promise<Level> {
  const make = async (): Promise<{ level: Level }> => ({ level: await ask(game).generate(wishes) });
  return (await madeOnce([game, wishes.seed, wishes.stage, wishes.upright].join(), make)).level;
}

async function prepare(game: string, journey: Journey): Promise<Prepared> {
  const [{ default: { motifOf, identityOf, journeyHelp } }] = await Promise.all([
    loadView(game).then((view) => view.loadResult()),
    loadMessages("journey", "looks"),
    loadLaterStyles(),
  ]);
  const maker = { generate: (wishes: Wishes) => generate(game, wishes), motifOf, identityOf };
  const wishes = wishesFor(journey.seed, journey.stage, journey.upright);
  const stage = await freshStage(maker, wishes, journey.trail);
  if (journey.game && journey.game.key !== stage.likeness.key) toast(message("app.levelChanged"));
  return { stage, maker, help: journeyHelp };
}
