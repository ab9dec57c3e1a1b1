import { type Message, message } from "../../core/message.ts";
import { t } from "../../ui/words/language.ts";
import { isTouchScreen } from "../../ui/canvas/stage.ts";
import type { Control, View } from "../../ui/view.ts";
import type { RicochetState } from "../rules.ts";
import { isBandit, isHostage } from "../things/kinds.ts";
import type { RicochetAction, RicochetLevel } from "../things/things.ts";
import { Board } from "./board.tsx";
import { type Art, loadArt } from "./art/art.ts";
import { drawPicture } from "./art/picture.ts";
import { Figures } from "./top_bar.tsx";
import { CLOSING_TUNES, tuneFor, TUNES } from "./tunes.ts";

function traits({ bullets, par, bounces, bulletGravity, objects }: RicochetLevel): Message[] {
  const hasHostage = objects.some(isHostage);
  return [
    message("ricochet.bulletCount", { count: bullets }),
    message("ricochet.parIs", { par }),
    bounces === 1
      ? message("ricochet.noBounce")
      : message("ricochet.bounceCount", { count: bounces - 1 }),
    ...bulletGravity ? [message("ricochet.bulletsFall")] : [],
    ...hasHostage ? [message("ricochet.spareHostages")] : [],
  ];
}

function controls(): Control[] {
  return isTouchScreen()
    ? [{ keys: t("ricochet.keysTouch"), does: message("ricochet.doesTouch") }]
    : [{ keys: t("ricochet.keysPointer"), does: message("ricochet.doesPointer") }];
}

const view: View<RicochetState, RicochetAction, Art> = {
  loadArt,
  drawPicture,
  Board,
  Figures,
  traits,
  progress: ({ scene }) => 1 - scene.bandits / scene.bodies.filter(isBandit).length,
  controls,
  loadResult: () => import("./result.ts"),
  tunes: TUNES,
  tuneFor,
  closingTunes: CLOSING_TUNES,
};

export default view;
