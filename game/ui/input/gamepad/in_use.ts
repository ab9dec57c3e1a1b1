/**
 * How the page looks while the pad is what was last used: the focus always shows, and a button
 * names its button on the pad instead of its key. The styles are here so that they load with a pad.
 */
import { padInUse } from "../actions.ts";
import { FILLS_CARD } from "./focus.ts";

const STYLES = `
  .by-pad :focus:not(canvas, dialog, ${FILLS_CARD}), .by-pad .card:focus-within {
    outline: 3px solid var(--text);
    outline-offset: 2px;
  }
  .by-pad :is(:focus, .card) { scroll-margin: 84px 12px; }
  .by-pad .button kbd, .by-pad .pad-list + .key-list { display: none; }
  .by-pad .blocks-coach kbd { display: inline; }
  .by-pad .blocks-coach b { display: none; }
  .by-pad .button[data-pad]:not(.compact-icon, dialog *)::after {
    content: attr(data-pad);
    content: attr(data-pad) / "";
    padding: 0 6px;
    border: 1px solid;
    border-radius: 10px;
    font-size: 11px;
    line-height: 17px;
  }
  /* A phone's row of buttons has no room for them. */
  @media (max-width: 720px), (max-height: 500px) {
    .by-pad .button[data-pad]:not([role=status] *, [role=alert] *)::after { display: none; }
  }
`;

export function showPadInUse(): void {
  padInUse.subscribe((on) => document.documentElement.classList.toggle("by-pad", on));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(STYLES);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  for (const type of ["keydown", "pointerdown"]) {
    addEventListener(type, ({ isTrusted }) => isTrusted && (padInUse.value = false), true);
  }
}
