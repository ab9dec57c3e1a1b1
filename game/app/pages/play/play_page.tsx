import { Pencil, Shuffle, Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Game } from "../../../core/game.ts";
import { message } from "../../../core/message.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Fault } from "../../../ui/controls/fault.tsx";
import { SwitchField } from "../../../ui/controls/fields.tsx";
import { toast } from "../../../ui/controls/notices.tsx";
import { hasServer } from "../../../ui/page/build_info.ts";
import { useAsync } from "../../../ui/page/use_async.ts";
import type { Session } from "../../../ui/session.ts";
import { formatDay } from "../../../ui/words/format.ts";
import { t, wordingOf } from "../../../ui/words/language.ts";
import { type Attempt, type Begun, hasClock } from "../../player/attempt.ts";
import { useDetoursInHistory } from "../../player/detours.ts";
import { Player } from "../../player/player.tsx";
import { Stars } from "../../player/stars.tsx";
import { Waiting } from "../../player/waiting.tsx";
import { forgetGame, keepProgress, type Visit } from "../../progress/games.ts";
import { relaxed } from "../../progress/preferences.ts";
import { formatMark, refile, resultOf } from "../../progress/results.ts";
import { exitToList, hrefs } from "../../routes.ts";
import { ShareButton } from "../../share/share_button.tsx";
import type { Found } from "../find_level.ts";
import { usePageTitle } from "../page_title.ts";
import { useUnwinnable } from "../use_unwinnable.ts";
import { firstAttempt, newAttempt } from "./first_attempt.ts";
import { currentVisit } from "./visit.ts";

interface Current {
  found: Found;
  attempt: Attempt;
}

/** A level played for real: with its progress, its next level and its score table. */
export function PlayPage({ find }: { find(): Promise<Found> }): VNode {
  const [visit] = useState(currentVisit);
  const { value: first, failure } = useAsync(async (): Promise<Current> => {
    const found = await find();
    refile(found);
    return { found, attempt: await firstAttempt(found, visit) };
  }, []);
  if (!first) return <Waiting failure={failure} exit={exitToList()} />;
  return <Playing first={first} find={find} visit={visit} />;
}

function Playing(props: { first: Current; find(): Promise<Found>; visit: Visit }): VNode {
  const [{ found, attempt }, setCurrent] = useState(props.first);
  const bestBefore = useMemo(() => resultOf(found), [attempt]);
  usePageTitle(wordingOf(found.level).title);

  /** Takes the level as it is now or, if that cannot be had, as it was. */
  async function again(): Promise<void> {
    const now = await props.find().catch(() => found);
    const eager = now.key === found.key;
    if (!eager) toast(message("app.levelChanged"));
    setCurrent({ found: now, attempt: { ...newAttempt(now), eager } });
  }

  function follow(session: Session, begun: Begun): () => void {
    if (begun.damage && attempt.resume) forgetGame(found.href, attempt.resume);
    const stops = [
      keepProgress(session, found, props.visit, begun.relaxed),
      session.phase.subscribe((phase) =>
        phase === "over" && !begun.relaxed && found.onFinish?.(session.run)
      ),
    ];
    return () => stops.forEach((stop) => stop());
  }

  return (
    <Player
      attempt={attempt}
      subtitle={subtitleOf(found)}
      coach={found.coach}
      early={!found.setup}
      next={found.next}
      exit={exitToList(found.list)}
      detours={useDetoursInHistory()}
      bestBefore={bestBefore}
      href={isPublic(found) ? found.href : undefined}
      onAgain={again}
      onRelax={found.setup
        ? undefined
        : () =>
          setCurrent({ found, attempt: { ...newAttempt(found), relaxed: true, eager: true } })}
      follow={follow}
      table={found.id}
      beforeStart={({ run }) => (
        <BeforeStart
          found={found}
          game={run.game}
          onRelaxed={() => setCurrent({ found, attempt: newAttempt(found) })}
        />
      )}
      {...found.extras}
    />
  );
}

function BeforeStart(
  { found, game, onRelaxed }: { found: Found; game: Game; onRelaxed(): void },
): VNode {
  const best = resultOf(found);
  // A deal comes with a warning of its own.
  const unwinnable = useUnwinnable(found.shipped || game.dealt ? undefined : found.level);
  return (
    <>
      {unwinnable && <Fault reason={message("app.cannotBeWon")} />}
      {!found.setup && hasClock(found.level, game) && (
        <SwitchField
          label={t("app.relaxed")}
          value={relaxed.value}
          onChange={(on) => {
            relaxed.value = on;
            onRelaxed();
          }}
        />
      )}
      <div class="row">
        {best && best.stars > 0 && <Stars count={best.stars} />}
        {formatMark(best) && <span class="muted">{t("app.best", { score: formatMark(best) })}
        </span>}
        {found.id && (
          <Button
            kind="quiet"
            icon={Trophy}
            label={t("app.scores")}
            shortcut="T"
            href={hrefs.scores(found.id)}
          />
        )}
        <ShareButton
          kind="quiet"
          shortcut="S"
          show={({ ShareLevel }, onClose) => (
            <ShareLevel
              found={found}
              href={isPublic(found) ? found.href : undefined}
              onClose={onClose}
            />
          )}
        />
        {found.remixable && (
          <Button
            kind="quiet"
            icon={Shuffle}
            label={t("app.remix")}
            shortcut={found.edit ? undefined : "E"}
            href={hrefs.remix(found.href)}
          />
        )}
        {found.edit && (
          <Button
            kind="quiet"
            icon={Pencil}
            label={t("app.openInEditor")}
            shortcut="E"
            href={found.edit}
          />
        )}
      </div>
      {found.about}
    </>
  );
}

/** Whether a level's address leads to it in another browser too. */
function isPublic({ id, shipped, date, about }: Found): boolean {
  return Boolean(shipped || date || ((id || about) && hasServer()));
}

function subtitleOf({ place, date }: Found): string | undefined {
  if (!place) return date && formatDay(date);
  const { pack, number, count: total } = place;
  return t("app.placeInPack", { pack: wordingOf(pack).title, number, total });
}
