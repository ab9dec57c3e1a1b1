import { numberIn } from "../../core/wording.ts";
import { language, t } from "./language.ts";

const KEY_LABELS: Record<string, string | undefined> = {
  ArrowLeft: "←",
  ArrowUp: "↑",
  ArrowRight: "→",
  ArrowDown: "↓",
  Escape: "Esc",
};

/** A shortcut such as `Shift+ArrowUp`, as it is shown. */
export function keyLabel(shortcut: string): string {
  return shortcut.replace(
    /\w+$/,
    (key) => key === "Space" ? t("controls.space") : KEY_LABELS[key] ?? key,
  );
}

export function formatNumber(value: number): string {
  return numberIn(language.value, value);
}

/** A share from 0 to 1, in whole per cent. */
export function formatShare(share: number): string {
  return share.toLocaleString(language.value, { style: "percent" });
}

export function formatDate(date: string | number): string {
  return new Date(date).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
}

/** A calendar date such as `2027-01-31`, which is the same in every time zone. */
export function formatDay(date: string): string {
  return new Date(date).toLocaleDateString(language.value, {
    dateStyle: "medium",
    timeZone: "UTC",
  });
}
