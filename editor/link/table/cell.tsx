import { ImagePlus, Plus } from "lucide-preact";
import type { VNode } from "preact";
import { MAX_FACE_TEXT } from "../../../game/link/board/marks.ts";
import { isBlank, pictureOf, textOf } from "../../../game/link/faces.ts";
import type { Face } from "../../../game/link/types.ts";
import { toastError } from "../../../game/ui/controls/notices.tsx";
import { useTyping } from "../../../game/ui/controls/typing.ts";
import { useAsync } from "../../../game/ui/page/use_async.ts";
import { t } from "../../../game/ui/words/language.ts";
import { BLANK, type Spot, withText } from "../list/rows.ts";
import { pictureFor, previewUrl, storedUrl } from "../pictures/built_in.ts";
import { setPicture, wordFor } from "./pictures.ts";
import { faceAt, setFace, type Table } from "./table.ts";

const PAIR_SIDES = ["first", "second"] as const;

interface CellProps {
  table: Table;
  spot: Spot;
  /** None in the row that is waiting to be typed. */
  face?: Face;
}

/** A face: its picture, and its word. A word reaches the level when it is left, not key by key. */
export function Cell({ table, spot, face }: CellProps): VNode {
  const role = table.field.value === "pairs" ? PAIR_SIDES[spot.side] : "face";
  const label = t(`faces.${role}Of`, { row: spot.row + 1 });
  const picture = face && pictureOf(face);
  const text = textOf(face ?? BLANK).trim();
  const isUnfilled = face !== undefined && isBlank(face);
  const { input } = useTyping({
    label,
    value: text,
    text,
    parse: (typed) => typed.trim(),
    expected: "",
    onChange(typed): void {
      const now = faceAt(table, spot);
      if (typed || now) setFace(table, spot, withText(now ?? BLANK, typed || BLANK));
    },
  });
  const hint = picture ? "name" : role;
  return (
    <div
      class={`face-cell ${picture ? "pictured" : isUnfilled ? "blank" : ""}`}
      data-side={spot.side}
    >
      <button
        type="button"
        class="picture-button"
        data-part="picture"
        tabIndex={-1}
        aria-label={t("faces.pictureOf", { cell: label })}
        title={t("faces.choosePicture")}
        onClick={() => table.picturing.value = { spot }}
      >
        {picture
          ? <img src={picture} alt="" draggable={false} />
          : <ImagePlus size={18} aria-hidden="true" />}
      </button>
      <input
        {...input}
        type="text"
        dir="auto"
        aria-label={label}
        placeholder={t(`faces.${isUnfilled ? "blank" : hint}Hint`)}
        maxLength={MAX_FACE_TEXT}
        autocomplete="off"
        autocapitalize="none"
        enterKeyHint="next"
      />
      {face && !picture && <Offer table={table} spot={spot} face={face} />}
    </div>
  );
}

/** The built-in picture of a word. A pair with a blank side has it offered there. */
function Offer({ table, spot, face }: Required<CellProps>): VNode | null {
  const other = faceAt(table, { ...spot, side: 1 - spot.side });
  const isElsewhere = other !== undefined && !isBlank(face) &&
    (isBlank(other) || !!pictureOf(other));
  const word = isElsewhere ? "" : wordFor(table, spot);
  const { value: found } = useAsync(() => pictureFor(word), [word]);
  if (!found) return null;

  async function accept(): Promise<void> {
    const url = await storedUrl(found!);
    if (wordFor(table, spot) !== word) return;
    if (setPicture(table, spot, url, word)) table.focus.value = { ...spot, part: "picture" };
  }

  const label = t("faces.usePicture", { name: found.name });
  return (
    <button
      type="button"
      class="offer"
      data-part="offer"
      tabIndex={-1}
      aria-label={label}
      title={label}
      onClick={() => accept().catch(toastError)}
    >
      <img src={previewUrl(found)} alt="" draggable={false} />
      <Plus size={12} strokeWidth={4} aria-hidden="true" />
    </button>
  );
}
