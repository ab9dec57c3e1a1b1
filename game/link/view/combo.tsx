import type { VNode } from "preact";
import { COMBO_MS, MAX_COMBO } from "../rules.ts";
import type { Play } from "./play.ts";

/** Lights along the table's top edge and a glow behind the tiles, for as long as a combo can go on. */
export function Combo({ play }: { play: Play }): VNode | null {
  void play.moves.value;
  const { state: { streak }, phase } = play.session;
  if (!streak || streak.combo < 2) return null;
  const style = {
    "--combo": streak.combo,
    "--most": MAX_COMBO,
    animationDuration: `${COMBO_MS}ms`,
    animationPlayState: phase.value === "paused" ? "paused" : "running",
  };
  return <div key={streak} class="link-combo" style={style} />;
}
