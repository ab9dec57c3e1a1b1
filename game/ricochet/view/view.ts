import { type Message, message } from "../../core/message.ts";
import { loadMessages, t } from "../../ui/words/language.ts";
import { isTouchScreen, prefersReducedMotion } from "../../ui/canvas/stage.ts";
import type { Control, View } from "../../ui/view.ts";
import type { RicochetState } from "../rules.ts";
import { featuresOf } from "../search/features.ts";
import { ammoOf } from "../things/ammo.ts";
import { isBandit, isHostage } from "../things/kinds.ts";
import type { RicochetAction, RicochetLevel } from "../things/things.ts";
import { Board } from "./board.tsx";
import { type Art, loadArt } from "./art/art.ts";
import { drawPicture } from "./art/picture.ts";
import { SLOW_MOTION_MS } from "./slow_motion.ts";
import { Figures } from "./top_bar.tsx";
import { CLOSING_TUNES, tuneFor, TUNES } from "./tunes.ts";

function traits(level: RicochetLevel): Message[] {
  const { par, bounces, bulletGravity, objects } = level;
  const grenades = ammoOf(level).filter((round) => round === "grenade").length;
  const bullets = ammoOf(level).length - grenades;
  const flight = [
    bounces === 1
      ? message("ricochet.noBounce")
      : message("ricochet.bounceCount", { count: bounces - 1 }),
    ...bulletGravity ? [message("ricochet.bulletsFall")] : [],
  ];
  return [
    ...bullets > 0 ? [message("ricochet.bulletCount", { count: bullets })] : [],
    ...grenades > 0 ? [message("gunplay.grenadeCount", { count: grenades })] : [],
    message("ricochet.parIs", { par }),
    ...bullets > 0 ? flight : [],
    ...objects.some(isHostage) ? [message("ricochet.spareHostages")] : [],
    ...featuresOf(level).map((feature) => message(`gunplay.${feature}Trait`)),
  ];
}

function controls(): Control[] {
  return isTouchScreen()
    ? [
      { keys: t("ricochet.keysTouch"), does: message("ricochet.doesTouch") },
      { keys: t("gunplay.keysHold"), does: message("gunplay.doesHold") },
    ]
    : [{ keys: t("ricochet.keysPointer"), does: message("ricochet.doesPointer") }];
}

/** Upright rooms suit a screen that is upright and narrow. */
function suitsScreen({ size: [width, height] }: RicochetLevel): boolean {
  return height > width && matchMedia("(orientation: portrait) and (max-width: 720px)").matches;
}

const view: View<RicochetState, RicochetAction, Art> = {
  async loadArt(level, use): Promise<Art> {
    const [art] = await Promise.all([loadArt(level), use === "play" && loadMessages("gunplay")]);
    return art;
  },
  drawPicture,
  Board,
  Figures,
  traits,
  progress: ({ scene }) => 1 - scene.bandits / scene.bodies.filter(isBandit).length,
  controls,
  suitsScreen,
  // A win can be decided in the very step in which the last bandit starts to fall.
  finaleMs: ({ outcome }) => outcome === "won" && !prefersReducedMotion() ? SLOW_MOTION_MS : 0,
  loadResult: () => import("./result.ts"),
  tunes: TUNES,
  tuneFor,
  closingTunes: CLOSING_TUNES,
};

export default view;
