import { type Message, message } from "../../core/message.ts";
import { t } from "../../ui/words/language.ts";
import { createSpriteCache, type SpriteCache } from "../../ui/canvas/sprites.ts";
import { isTouchScreen } from "../../ui/canvas/stage.ts";
import type { Control, View } from "../../ui/view.ts";
import { type BlocksState, rowsToGo } from "../state.ts";
import { ACTIONS, type BlocksAction, type BlocksLevel } from "../types.ts";
import { Board } from "./board.tsx";
import { drawPicture } from "./drawing/picture.ts";
import { MOVES } from "./input/moves.ts";
import { QuickPlay } from "./quick_play.tsx";
import { Settings } from "./settings/settings.tsx";
import { Figures } from "./top_bar.tsx";
import { CLOSING_TUNES, TUNES } from "./tunes.ts";

/** A list of levels draws each field, and each queue of pieces, at a size of its own. */
const SPRITE_SIZES = 16;

/** A game without a goal has no end to come near, so its bar grows ever more slowly with the score. */
const HALF_WAY_POINTS = 3000;

function traits({ goal, lines, pieces, startLevel, garbageRows }: BlocksLevel): Message[] {
  return [
    message(`blocks.${goal}Goal`, { count: lines }),
    ...pieces ? [message("blocks.pieceCount", { count: pieces.length })] : [],
    ...startLevel > 1 ? [message("blocks.speedIs", { speed: startLevel })] : [],
    ...garbageRows > 0 ? [message("blocks.garbageCount", { count: garbageRows })] : [],
  ];
}

function progress(state: BlocksState): number {
  if (state.level.goal === "endless") return state.score / (state.score + HALF_WAY_POINTS);
  return 1 - rowsToGo(state) / rowsToGo({ ...state, lines: 0, field: state.firstField });
}

function controls(): Control[] {
  if (!isTouchScreen()) return [];
  return ACTIONS.flatMap((action) => {
    const { gesture } = MOVES[action];
    return gesture ? { keys: t(gesture), does: message(`blocks.${action}`) } : [];
  });
}

const view: View<BlocksState, BlocksAction, SpriteCache> = {
  loadArt: () => Promise.resolve(createSpriteCache({ scales: SPRITE_SIZES })),
  drawPicture,
  Board,
  Figures,
  traits,
  progress,
  controls,
  loadResult: () => import("./result.ts"),
  tunes: TUNES,
  closingTunes: CLOSING_TUNES,
  QuickPlay,
  Settings,
};

export default view;
