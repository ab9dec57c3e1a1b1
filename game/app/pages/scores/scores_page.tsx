import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { adminToken } from "../../../library/credentials.ts";
import { library } from "../../../library/current.ts";
import type { RankedScore } from "../../../library/library.ts";
import { LibraryError } from "../../../library/library_error.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { buildInfo } from "../../../ui/page/build_info.ts";
import { useAsync } from "../../../ui/page/use_async.ts";
import { say, t, wordingOf } from "../../../ui/words/language.ts";
import { Waiting } from "../../player/waiting.tsx";
import { exitToList } from "../../routes.ts";
import { findById } from "../find_level.ts";
import { ListPage } from "../list_page.tsx";
import { ScoreTable } from "./score_table.tsx";

/** A level's table. The entry `sought` is shown and marked, however far down it is. */
export function ScoresPage({ id, sought }: { id: string; sought?: string }): VNode {
  const { value, failure } = useAsync(() => Promise.all([findById(id), loadRows(id, sought)]), []);
  const mayRemove = useAsync(() => library().canRemoveScores(), [adminToken.value]);
  if (!value) return <Waiting failure={failure} exit={exitToList()} />;
  const [found, rows] = value;
  const tokenTrouble = mayRemove.failure
    ? say(mayRemove.failure)
    : mayRemove.value === false && t("app.staleToken");

  return (
    <ListPage
      title={t("app.scoresOf", { title: wordingOf(found.level).title })}
      back={found.list}
      buttons={<Button kind="primary" icon={Play} label={t("app.play")} href={found.href} />}
    >
      {sought && !rows.some((row) => row.id === sought) && <p class="empty">{t("app.scoreGone")}
      </p>}
      <ScoreTable
        key={mayRemove.value}
        id={id}
        rows={rows}
        sought={sought}
        mayRemove={mayRemove.value ?? false}
      />
      {adminToken.value.trim() && tokenTrouble && (
        <p class="empty fault" role="alert">{tokenTrouble}</p>
      )}
      {buildInfo().hosting === "static" && <p class="empty">{t("app.scoresLocal")}</p>}
    </ListPage>
  );
}

async function loadRows(id: string, sought?: string): Promise<RankedScore[]> {
  const top = (await library().scores(id)).map((entry, index) => ({ ...entry, rank: index + 1 }));
  if (!sought || top.some((entry) => entry.id === sought)) return top;
  try {
    return [...top, await library().score(id, sought)];
  } catch (error) {
    if (error instanceof LibraryError && error.code === "not_found") return top;
    throw error;
  }
}
