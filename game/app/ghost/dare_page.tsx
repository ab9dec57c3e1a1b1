/** What a dare's link opens: the game against the ghost or, in the link sent back, both results. */
import { Clapperboard, Ghost as GhostIcon, Reply } from "lucide-preact";
import type { VNode } from "preact";
import { rankOf } from "../../core/rank.ts";
import { type Dare, type DareParts, decodeDare, encodeDare } from "../../level/dare.ts";
import { Button } from "../../ui/controls/button.tsx";
import { useAsync } from "../../ui/page/use_async.ts";
import { t, wordingOf } from "../../ui/words/language.ts";
import { go } from "../../ui/page/route.ts";
import { withStylesAndWords } from "../later_styles.ts";
import { type Found, playable } from "../pages/find_level.ts";
import { ListPage } from "../pages/list_page.tsx";
import { PlayPage } from "../pages/play/play_page.tsx";
import { LevelPicture } from "../picture.tsx";
import { Waiting } from "../player/waiting.tsx";
import { Watch } from "../player/watch.tsx";
import { exitToList, hrefs } from "../routes.ts";
import { ShareButton } from "../share/share_button.tsx";
import { findGhostGame } from "./find_ghost_game.ts";
import { compareEndings, ghostOf } from "./ghost.ts";
import { Versus } from "./versus.tsx";

interface Props {
  parts: DareParts;
  /** Of a link with two games, the number of the one to watch. */
  watched?: number;
}

export function DarePage({ parts, watched }: Props): VNode {
  const { value: dare, failure } = useAsync(() => decodeDare(parts), []);
  if (!dare) return <Waiting failure={failure} exit={exitToList()} />;
  if (dare.games.length > 1) return <Results dare={dare} parts={parts} watched={watched} />;
  const { level, games: [sent] } = dare;
  const find = (): Promise<Found> =>
    findGhostGame(
      level,
      sent,
      hrefs.dare(parts),
      ({ run }) => (
        <ShareButton
          icon={Reply}
          label={t("share.sendBack")}
          shortcut="B"
          show={({ ReplyDialog }, onClose) => <ReplyDialog {...{ sent, run, onClose }} />}
        />
      ),
    ).then((found) => ({ ...found, remixable: true }));
  return <PlayPage find={find} />;
}

function Results({ dare: { level, games }, parts, watched = 0 }: Props & { dare: Dare }): VNode {
  const { value, failure } = useAsync(async () => {
    await withStylesAndWords(playable(level), "share");
    return await Promise.all(games.map(async (game) => ({
      ...await ghostOf(level, game),
      rematch: hrefs.dare(await encodeDare({ level, games: [game] })),
    })));
  }, []);
  if (!value) return <Waiting failure={failure} exit={exitToList()} />;
  const shown = value[watched - 1];
  if (shown) return <Watch replay={shown.replay} onExit={() => go(hrefs.dare(parts))} />;

  const [sender, friend] = value;
  const lead = compareEndings(sender.ending, friend.ending, rankOf(level));
  const { name } = lead > 0 ? sender : friend;
  return (
    <ListPage title={wordingOf(level).title} back={hrefs.home(level.game)} buttons={null}>
      <section class="comparison dare-results">
        <LevelPicture level={level} />
        <h2>{lead === 0 ? t("share.tie") : t("share.wins", { name })}</h2>
        <Versus rank={rankOf(level)} sides={[sender, friend]} />
        <div class="pair">
          {value.map(({ name }, index) => (
            <Button
              key={index}
              icon={Clapperboard}
              label={t("share.watch", { name })}
              href={hrefs.dare(parts, index + 1)}
            />
          ))}
        </div>
        <Button
          kind="primary"
          icon={GhostIcon}
          label={t("share.race", { name: friend.name })}
          href={friend.rematch}
        />
      </section>
    </ListPage>
  );
}
