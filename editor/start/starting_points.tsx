import { Dices, Plus, Shapes, Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LevelPicture } from "../../game/app/picture.tsx";
import type { Label } from "../../game/messages/catalogue.ts";
import { ActionButton } from "../../game/ui/controls/action_button.tsx";
import { Button } from "../../game/ui/controls/button.tsx";
import { t } from "../../game/ui/words/language.ts";
import { useAsync } from "../../game/ui/page/use_async.ts";
import { Choices, gameOptions } from "../choices.tsx";
import { openRoute } from "../document/open_document.ts";
import { loadEditor } from "../editors.ts";
import { frameActions } from "../frame_actions.tsx";
import { Card } from "../library/card.tsx";
import { LibraryDialog } from "../library/library_dialog.tsx";
import { showDialog } from "../overlays.ts";
import { Invitation } from "../own/invitation.tsx";
import { Pending } from "../pending.tsx";
import { ShapeDialog } from "./shape_dialog.tsx";
import { SurpriseDialog } from "./surprise_dialog.tsx";

/** The ways to begin a level of each game. */
export function StartingPoints(props: { game: string }): VNode {
  const [game, setGame] = useState(props.game);
  const [attempt, setAttempt] = useState(0);
  const { value: editor, failure } = useAsync(() => loadEditor(game), [game, attempt]);
  return (
    <>
      <Invitation />
      <Choices label={t("editor.game")} options={gameOptions()} value={game} onChange={setGame} />
      <div class="row tagline-row">
        <p class="muted">{t(`${game}.tagline` as Label)}</p>
        <Button
          icon={Dices}
          label={t("editor.surprise")}
          onClick={() => showDialog(<SurpriseDialog game={game} />)}
        />
      </div>
      {editor
        ? (
          <ul class="level-grid">
            {offered(editor.templates).map(([index, { name, level }]) => (
              <Card
                key={name}
                title={t(name)}
                picture={index === 0 ? <BlankPicture /> : <LevelPicture level={level} />}
                onOpen={() => openRoute("new", game, ...index ? [String(index)] : [])}
              />
            ))}
          </ul>
        )
        : <Pending failure={failure} onRetry={() => setAttempt(attempt + 1)} />}
      <div class="row">
        {editor?.shape && (
          <Button
            icon={Shapes}
            label={t("editor.fromShape")}
            onClick={() => showDialog(<ShapeDialog game={game} />)}
          />
        )}
        <Button
          icon={Shuffle}
          label={t("editor.remixOne")}
          onClick={() => showDialog(<LibraryDialog shelf="shipped" game={game} />)}
        />
        <ActionButton action={frameActions().open} />
      </div>
      <p class="muted">{t("editor.dropAdvice")}</p>
    </>
  );
}

/** The templates with their places in the list, in the order that suits the screen. */
function offered<T extends { upright?: boolean }>(templates: T[]): [number, T][] {
  const rank = ({ upright }: T): number => upright && innerHeight > innerWidth ? 0 : 1;
  return [...templates.entries()].sort(([, a], [, b]) => rank(a) - rank(b));
}

/** An empty level's own picture would look like one that failed to load. */
function BlankPicture(): VNode {
  return (
    <span class="picture blank-picture">
      <Plus size={40} aria-hidden="true" />
    </span>
  );
}
