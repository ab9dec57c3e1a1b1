import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatExactTime } from "../../../core/clock.ts";
import { rankOf } from "../../../core/rank.ts";
import { adminToken } from "../../../library/credentials.ts";
import { library } from "../../../library/current.ts";
import type { RankedScore } from "../../../library/library.ts";
import { LibraryError } from "../../../library/library_error.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { buildInfo } from "../../../ui/page/build_info.ts";
import { useAsync, useLatest } from "../../../ui/page/use_async.ts";
import { formatDay } from "../../../ui/words/format.ts";
import { loadMessages, say, t, wordingOf } from "../../../ui/words/language.ts";
import { Waiting } from "../../player/waiting.tsx";
import { playerName } from "../../progress/preferences.ts";
import { exitToList } from "../../routes.ts";
import { ListPage } from "../list_page.tsx";
import { ScoreTable } from "./score_table.tsx";
import { findScored } from "./scored_level.ts";

/** A level's table. The player's own row, and the entry `sought`, show however far down they are. */
export function ScoresPage({ id, sought }: { id: string; sought?: string }): VNode {
  const [everyGame, setEveryGame] = useState<boolean>(history.state?.everyGame ?? false);
  const loaded = useAsync(
    () =>
      Promise.all([findScored(id), loadTable(id, everyGame, sought), loadMessages("community")]),
    [everyGame],
  );
  // The last table stays while the other loads, and so does the focus.
  const last = useLatest(loaded.value);
  const mayRemove = useAsync(() => library().canRemoveScores(), [adminToken.value]);
  if (loaded.failure || !last) {
    return <Waiting failure={loaded.failure} exit={exitToList()} />;
  }
  const [found, { rows, entry, ofEveryGame }] = last;
  const { title } = wordingOf(found.level);
  const byTime = rankOf(found.level) === "time";

  function choose(every: boolean): void {
    // So that Back from a replay finds the same table.
    history.replaceState({ ...history.state, everyGame: every }, "");
    setEveryGame(every);
  }

  const tokenTrouble = mayRemove.failure
    ? say(mayRemove.failure)
    : mayRemove.value === false && t("app.staleToken");

  return (
    <ListPage
      title={t("app.scoresOf", {
        title: found.date ? `${title}, ${formatDay(found.date)}` : title,
      })}
      back={found.list}
      buttons={<Button kind="primary" icon={Play} label={t("app.play")} href={found.href} />}
    >
      <div class="row table-choice">
        <Button
          label={t("community.bestOfEach")}
          pressed={!everyGame}
          onClick={() => choose(false)}
        />
        <Button label={t("community.everyGame")} pressed={everyGame} onClick={() => choose(true)} />
      </div>
      {sought && !rows.some((row) => row.id === sought) && (
        <p class="empty">
          {entry
            ? t("community.notYourBest", {
              score: byTime ? formatExactTime(entry.duration) : entry.score,
            })
            : t("app.scoreGone")}
        </p>
      )}
      <ScoreTable
        key={`${mayRemove.value} ${ofEveryGame}`}
        id={id}
        rows={rows}
        byTime={byTime}
        sought={rows.find((row) => ofEveryGame ? row.id === sought : row.name === entry?.name)?.id}
        mayRemove={mayRemove.value ?? false}
      />
      {adminToken.value.trim() && tokenTrouble && (
        <p class="empty fault" role="alert">{tokenTrouble}</p>
      )}
      {buildInfo().hosting === "static" && <p class="empty">{t("app.scoresLocal")}</p>}
    </ListPage>
  );
}

interface Table {
  rows: RankedScore[];
  /** The entry that is sought, unless it has been removed. */
  entry?: RankedScore;
  ofEveryGame: boolean;
}

async function loadTable(id: string, ofEveryGame: boolean, sought?: string): Promise<Table> {
  const entry = sought ? await findEntry(id, sought) : undefined;
  const name = entry?.name ?? playerName.peek().trim();
  const bests = await library().bests(id, name);
  if (!ofEveryGame) return { rows: bests, entry, ofEveryGame };
  const rows = (await library().scores(id)).map((row, index) => ({ ...row, rank: index + 1 }));
  const ownId = (entry ?? bests.find((row) => row.name === name))?.id;
  const own = ownId && !rows.some((row) => row.id === ownId) && await findEntry(id, ownId);
  return { rows: own ? [...rows, own] : rows, entry, ofEveryGame };
}

async function findEntry(id: string, scoreId: string): Promise<RankedScore | undefined> {
  try {
    return await library().score(id, scoreId);
  } catch (error) {
    if (!(error instanceof LibraryError) || error.code !== "not_found") throw error;
  }
}
