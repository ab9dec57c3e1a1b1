import { Dices } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LevelPicture } from "../../game/app/picture.tsx";
import { EASIEST, HARDEST } from "../../game/core/generator.ts";
import type { Level } from "../../game/core/level.ts";
import { MAX_SEED, randomBelow } from "../../game/core/random.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { useAsync } from "../../game/ui/page/use_async.ts";
import { ask } from "../../game/ui/solving/ask.ts";
import { t, wordingOf } from "../../game/ui/words/language.ts";
import { Choices, gameOptions } from "../choices.tsx";
import { openSource } from "../document/open_document.ts";
import { inPageLanguage, startedFrom } from "../document/remix.ts";
import { closeOverlays } from "../overlays.ts";
import { Pending } from "../pending.tsx";

const DIFFICULTIES = Array.from({ length: HARDEST - EASIEST + 1 }, (_, step) => EASIEST + step);

/** Shows generated levels, one after another, until the author likes one. */
export function SurpriseDialog(props: { game: string }): VNode {
  const [game, setGame] = useState(props.game);
  const [difficulty, setDifficulty] = useState(3);
  const [seed, setSeed] = useState(anySeed);
  const { value: level, failure } = useAsync(
    (signal) =>
      ask(game, { signal }).generate({ seed, difficulty, upright: innerHeight > innerWidth }),
    [game, difficulty, seed],
  );
  return (
    <Dialog class="surprise" title={t("editor.surprise")} onClose={closeOverlays}>
      <Choices label={t("editor.game")} options={gameOptions()} value={game} onChange={setGame} />
      <div class="row">
        <span class="muted" aria-hidden="true">{t("editor.howHard")}</span>
        <Choices
          label={t("editor.howHard")}
          options={DIFFICULTIES.map((value) => ({ value, label: String(value) }))}
          value={difficulty}
          onChange={setDifficulty}
        />
      </div>
      <div class="preview">
        {level ? <LevelPicture level={level} /> : <Pending failure={failure} />}
      </div>
      <strong class="level-name" role="status">{level && wordingOf(level).title}</strong>
      <div class="actions">
        <Button
          icon={Dices}
          label={t("editor.another")}
          autofocus
          repeats
          onClick={() => setSeed(anySeed())}
        />
        <Button
          kind="primary"
          label={t("editor.create")}
          disabled={!level}
          onClick={() => level && startFrom(level)}
        />
      </div>
    </Dialog>
  );
}

function anySeed(): number {
  return randomBelow(Math.random, MAX_SEED);
}

function startFrom(generated: Level): void {
  const level = inPageLanguage(generated);
  void openSource({ level: startedFrom(level, level.title) });
}
