import { FolderOpen, PencilRuler, Settings } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { GAME_NAMES } from "../../../level/games.ts";
import { siteUrl } from "../../../ui/page/build_info.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { gameName, say, t, wordingOf } from "../../../ui/words/language.ts";
import { storedSignal } from "../../../ui/page/stored.ts";
import { useAsync } from "../../../ui/page/use_async.ts";
import { pickFiles } from "../../../ui/page/user_files.ts";
import { takeFiles } from "../../files/file_intake.tsx";
import { LanguageField } from "../../player/language_field.tsx";
import { inScreenOrder } from "../pack_order.ts";
import { usePageTitle } from "../page_title.ts";
import { loadShippedPacks } from "../../../library/shipped.ts";
import { dueLevel } from "../../progress/due_level.ts";
import { hrefs } from "../../routes.ts";
import { SettingsDialog } from "../../player/dialogs/settings_dialog.tsx";
import { ShareButton } from "../../share/share_button.tsx";
import { loadView } from "../../views.ts";
import { ReloadButton } from "../../player/waiting.tsx";
import { Featured } from "./featured.tsx";
import { withoutModes } from "./modes.tsx";
import { OpenedPacks } from "./opened_packs.tsx";
import { ProgressSettings } from "./progress_settings.tsx";
import { SavedLevels } from "./saved_levels.tsx";
import { ShippedPack } from "./shipped_pack.tsx";

const lastGame = storedSignal("game", GAME_NAMES[0]);

/** Where each game's list was left, so that coming back from a level does not lose the place. */
const scrolled = new Map<string, number>();

export function HomePage(props: { game?: string }): VNode {
  const game = [props.game, lastGame.peek()].find((name) => GAME_NAMES.includes(name ?? "")) ??
    GAME_NAMES[0];
  const [inSettings, setInSettings] = useState(false);
  const { value, failure } = useAsync(() => Promise.all([loadView(game), loadShippedPacks(game)]), [
    game,
  ]);
  const [view, shipped = []] = value ?? [];
  const packs = (view ? inScreenOrder(shipped, view) : []).map((pack) => ({
    pack,
    ...wordingOf(pack),
    levels: pack.levels.map(({ id, level, key, abridged }) => ({
      href: hrefs.level(id),
      level,
      key,
      wholeId: abridged ? id : undefined,
    })),
  }));
  const levels = packs.flatMap((pack) => pack.levels);
  const due = view && dueLevel(withoutModes(levels, view));

  usePageTitle();
  useEffect(() => void (lastGame.value = game), [game]);
  useLayoutEffect(() => {
    if (!view) return;
    scrollTo(0, scrolled.get(game) ?? 0);
    const remember = (): void => void scrolled.set(game, scrollY);
    addEventListener("scroll", remember);
    return () => removeEventListener("scroll", remember);
  }, [view]);

  return (
    <>
      <header class="page-bar home-bar">
        <h1 class="logo">
          Link<span>shot</span>
        </h1>
        <nav aria-label={t("app.games")}>
          {GAME_NAMES.map((name) => (
            <a key={name} href={hrefs.home(name)} aria-current={name === game ? "page" : undefined}>
              {gameName(name)}
            </a>
          ))}
        </nav>
        <div class="row">
          <Button
            compact="narrow"
            icon={FolderOpen}
            label={t("app.openFile")}
            onClick={() => pickFiles().then(takeFiles)}
          />
          <Button
            compact="narrow"
            icon={PencilRuler}
            label={t("app.editor")}
            href={hrefs.editor()}
          />
          <Button
            compact="icon"
            icon={Settings}
            label={t("app.settings")}
            onClick={() => setInSettings(true)}
          />
        </div>
      </header>
      <main class="page">
        {failure && (
          <div class="shelf">
            <p class="empty" role="alert">{say(failure)}</p>
            <ReloadButton />
          </div>
        )}
        {view && (
          <>
            <Featured game={game} view={view} levels={levels} />
            <SavedLevels key={game} game={game} />
            <OpenedPacks game={game} />
            <div class="stack">
              {packs.map(({ pack, ...shown }) => (
                <ShippedPack
                  key={pack.id}
                  {...shown}
                  isDue={shown.levels.some(({ href }) => href === due?.href)}
                >
                  <ShareButton
                    kind="quiet"
                    compact="icon"
                    show={({ ShareShippedPack }, onClose) => (
                      <ShareShippedPack pack={pack} onClose={onClose} />
                    )}
                  />
                </ShippedPack>
              ))}
            </div>
          </>
        )}
      </main>
      {view && (
        <footer class="page-foot muted">
          <p>{t("app.dropHint")}</p>
          <LanguageField />
          <a href={siteUrl("licences.txt")}>{t("app.licences")}</a>
        </footer>
      )}
      {inSettings && view && (
        <SettingsDialog
          game={game}
          view={view}
          onClose={() => setInSettings(false)}
        >
          <ProgressSettings />
        </SettingsDialog>
      )}
    </>
  );
}
