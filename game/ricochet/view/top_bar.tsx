/** Ricochet's part of the top bar: the bullets left, and par. */
import type { VNode } from "preact";
import { t } from "../../ui/words/language.ts";
import { bulletsLeft, type RicochetState } from "../rules.ts";

const MOST_DRAWN = 8;

export function Figures({ state }: { state: RicochetState }): VNode {
  const { bullets, par } = state.level;
  const left = bulletsLeft(state);
  return (
    <>
      <span class="bullets" role="img" aria-label={t("ricochet.bulletsLeft", { count: left })}>
        {Array.from(
          { length: bullets > MOST_DRAWN ? 1 : bullets },
          (_, index) => <i key={index} class={index < left ? "" : "spent"} />,
        )}
        {bullets > MOST_DRAWN && left}
      </span>
      <span class="muted">{t("ricochet.parIs", { par })}</span>
    </>
  );
}
