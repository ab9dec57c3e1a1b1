/** Numbers and times as people type them. Each reader gives `NaN` for anything else. */

/** Takes `1,000` and `1 000` as a thousand. */
export function readWhole(typed: string): number {
  const text = tidy(typed);
  return /^[-+]?(\d+|[1-9]\d{0,2}([,. ]\d{3})+)$/.test(text)
    ? Number(text.replace(/[,. ]/g, ""))
    : NaN;
}

/** Takes a decimal point or a decimal comma. */
export function readDecimal(typed: string): number {
  const text = tidy(typed).replace(",", ".");
  return /^[-+]?(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : NaN;
}

/** Seconds, `m:ss`, or `m.ss`, since a phone's keypad has no colon. Empty is 0. */
export function readSeconds(typed: string): number {
  const [, minutes = 0, seconds] = tidy(typed).match(/^(?:(\d+)[:.,](?=[0-5]\d$))?(\d*)$/) ?? [];
  return Number(minutes) * 60 + Number(seconds);
}

function tidy(text: string): string {
  return text.normalize("NFKC").replace("−", "-").replace("。", ".").trim();
}
