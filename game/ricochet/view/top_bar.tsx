/** Ricochet's part of the top bar: the rounds in firing order, and par. */
import type { VNode } from "preact";
import { language, t } from "../../ui/words/language.ts";
import type { RicochetState } from "../rules.ts";
import { ammoOf, type Round } from "../things/ammo.ts";

const MOST_DRAWN = 8;
/** Of more than can be drawn, the next few are, if they differ. */
const NEXT_DRAWN = 4;

export function Figures({ state: { level, fired } }: { state: RicochetState }): VNode {
  const ammo = ammoOf(level);
  const left = ammo.slice(fired);
  const many = ammo.length > MOST_DRAWN;
  const drawn = many ? left.slice(0, new Set(left).size > 1 ? NEXT_DRAWN : 1) : ammo;
  return (
    <>
      <span class="bullets" role="img" aria-label={inWords(left)}>
        {drawn.map((round, index) => (
          <i key={index} class={!many && index < fired ? `${round} spent` : round} />
        ))}
        {many && left.length}
      </span>
      <span class="muted">{t("ricochet.parIs", { par: level.par })}</span>
    </>
  );
}

function inWords(left: Round[]): string {
  if (!left.includes("grenade")) return t("ricochet.bulletsLeft", { count: left.length });
  const list = new Intl.ListFormat(language.value);
  return t("gunplay.roundsLeft", { rounds: list.format(left.map((it) => t(`ricochet.${it}`))) });
}
