import type { VNode } from "preact";
import { GAME_NAMES } from "../../game/level/games.ts";
import { t } from "../../game/ui/words/language.ts";
import { isOpening, openingFailure } from "../document/open_document.ts";
import { Pending } from "../pending.tsx";
import { StartingPoints } from "./starting_points.tsx";

/** What the editor shows while no document is open. */
export function StartScreen(): VNode {
  const failure = openingFailure.value;
  return (
    <main class="start-screen">
      {isOpening.value ? <Pending /> : (
        <>
          {failure && <Pending failure={failure} />}
          <h2>{t("editor.newLevel")}</h2>
          <StartingPoints game={GAME_NAMES[0]} />
        </>
      )}
    </main>
  );
}
