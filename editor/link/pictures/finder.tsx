import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../../game/ui/controls/button.tsx";
import { isTouchScreen } from "../../../game/ui/canvas/stage.ts";
import { useAsync, useLatest } from "../../../game/ui/page/use_async.ts";
import { t } from "../../../game/ui/words/language.ts";
import { pause } from "../../pause.ts";
import { Pending } from "../../pending.tsx";
import { type BuiltInPicture, findPictures, previewUrl } from "./built_in.ts";

const AT_A_TIME = 30;
/** So that the beginnings of a word, which match a great deal, fetch nothing. */
const TYPING_PAUSE_MS = 180;
const NONE_FOUND = { pictures: [], total: 0 };

interface FinderProps {
  word: string;
  onChoose(picture: BuiltInPicture): void;
}

/** A search of the built-in pictures. Enter takes the first one. */
export function Finder({ word, onChoose }: FinderProps): VNode {
  const [{ query, most }, setSearch] = useState({ query: word, most: AT_A_TIME });
  const [attempt, setAttempt] = useState(0);
  const { value, failure } = useAsync(async (signal) => {
    if (!query.trim()) return NONE_FOUND;
    await pause(TYPING_PAUSE_MS, signal);
    return findPictures(query, most);
  }, [query, most, attempt]);
  // The last results stay while the next are on their way, or the list would flicker.
  const { pictures, total } = useLatest(failure ? NONE_FOUND : value) ?? NONE_FOUND;

  async function chooseFirst(event: KeyboardEvent): Promise<void> {
    if (event.key !== "Enter" || event.isComposing || !query.trim()) return;
    event.preventDefault();
    // A phone's Enter only puts its keyboard away, which hides the results.
    if (isTouchScreen()) return (event.target as HTMLElement).blur();
    const first = (await findPictures(query, 1).catch(() => undefined))?.pictures[0];
    if (first) onChoose(first);
  }

  return (
    <div class="finder">
      <input
        type="search"
        value={query}
        aria-label={t("faces.find")}
        placeholder={t("faces.find")}
        autocomplete="off"
        autofocus={!isTouchScreen()}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onInput={({ currentTarget }) => setSearch({ query: currentTarget.value, most: AT_A_TIME })}
        onKeyDown={chooseFirst}
      />
      <div class="found" aria-busy={!value && !failure}>
        {pictures.map((picture) => (
          <button
            key={picture.picture}
            type="button"
            title={picture.name}
            onClick={() => onChoose(picture)}
          >
            <img src={previewUrl(picture)} alt={picture.name} />
          </button>
        ))}
        {total > most && (
          <Button
            label={t("faces.more")}
            onClick={() => setSearch({ query, most: most + AT_A_TIME })}
          />
        )}
        {pictures.length === 0 && (!query.trim() || value
          ? (
            <p class="muted" role="status">
              {query.trim() ? t("faces.noneFound", { query }) : t("faces.findAdvice")}
            </p>
          )
          : <Pending failure={failure} onRetry={() => setAttempt(attempt + 1)} />)}
      </div>
    </div>
  );
}
