import { message } from "../../core/message.ts";
import { t } from "../../ui/words/language.ts";
import { isTouchScreen } from "../../ui/canvas/stage.ts";
import type { Control, View } from "../../ui/view.ts";
import type { LinkState } from "../state.ts";
import type { LinkAction } from "../types.ts";
import { Board } from "./board.tsx";
import { drawPicture } from "./drawing/picture.ts";
import { QuickPlay } from "./quick_play.tsx";
import { type LinkArt, loadLinkArt } from "./art.ts";
import { Settings } from "./looks/settings/settings.tsx";
import { Figures } from "./top_bar.tsx";
import { CLOSING_TUNES, tuneFor, TUNES } from "./audio/tunes.ts";
import { traits } from "./traits.ts";

const view: View<LinkState, LinkAction, LinkArt> = {
  loadArt: loadLinkArt,
  drawPicture,
  Board,
  Figures,
  traits,
  progress: ({ tiles, tilesAtStart }) => 1 - tiles / tilesAtStart,
  controls,
  loadResult: () => import("./review/result.ts"),
  tunes: TUNES,
  tuneFor,
  closingTunes: CLOSING_TUNES,
  QuickPlay,
  Settings,
};

export default view;

function controls(): Control[] {
  if (!isTouchScreen()) return [];
  return [
    { keys: t("link.tap"), does: message("link.keysPick") },
    { keys: t("link.pinch"), does: message("link.keysZoom") },
  ];
}
