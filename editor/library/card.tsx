import type { ComponentChildren, VNode } from "preact";
import { t } from "../../game/ui/words/language.ts";

interface CardProps {
  title: string;
  picture?: VNode;
  /** Short facts under the title. Empty ones are left out. */
  details?: string[];
  /** Such as "Unfinished". */
  marks?: (string | false)[];
  stats?: VNode;
  onOpen?(): void;
  /** Buttons that act on the level. */
  children?: ComponentChildren;
}

/** One level in a `<ul class="level-grid">`. */
export function Card(props: CardProps): VNode {
  const { picture, details = [], marks = [], onOpen, children } = props;
  const title = props.title.trim() || t("editor.untitled");
  const face = (
    <>
      {picture}
      <strong title={title}>{title}</strong>
    </>
  );
  return (
    <li class="level-tile">
      {onOpen
        ? <button type="button" class="face" onClick={onOpen}>{face}</button>
        : <div class="face">{face}</div>}
      <p class="marks">{marks.map((mark) => mark && <span key={mark}>{mark}</span>)}</p>
      <p class="details">{details.filter(Boolean).join(" · ")}</p>
      {props.stats}
      {children && <div class="tile-actions" role="group" aria-label={title}>{children}</div>}
    </li>
  );
}
