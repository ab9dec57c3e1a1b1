import { type Message, message } from "../../core/message.ts";
import { t } from "../../ui/words/language.ts";
import { isTouchScreen } from "../../ui/canvas/stage.ts";
import type { Control, View } from "../../ui/view.ts";
import type { RicochetState } from "../rules.ts";
import type { RicochetAction, RicochetLevel } from "../things/things.ts";
import { Board } from "./board.tsx";
import { drawPicture } from "./art/picture.ts";
import { Figures } from "./top_bar.tsx";
import { CLOSING_TUNES, TUNES } from "./tunes.ts";

function traits({ bullets, par, bounces, bulletGravity, objects }: RicochetLevel): Message[] {
  const hasHostage = objects.some(({ type }) => type === "hostage");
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
  if (isTouchScreen()) {
    return [{ keys: t("ricochet.keysTouch"), does: message("ricochet.doesTouch") }];
  }
  return [
    { keys: t("ricochet.keysPointer"), does: message("ricochet.doesPointer") },
    { keys: "← →", does: message("ricochet.doesCoarse") },
    { keys: "↑ ↓", does: message("ricochet.doesFine") },
    { keys: t("ricochet.keysFire"), does: message("ricochet.fire") },
    { keys: "F", does: message("ricochet.doesFaster") },
    { keys: "R", does: message("ricochet.retry") },
  ];
}

const view: View<RicochetState, RicochetAction> = {
  drawPicture,
  Board,
  Figures,
  traits,
  controls,
  tunes: TUNES,
  closingTunes: CLOSING_TUNES,
};

export default view;
