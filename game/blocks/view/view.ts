import { Infinity as Endless, Shovel, Timer, Zap } from "lucide-preact";
import { type Message, message } from "../../core/message.ts";
import { t } from "../../ui/words/language.ts";
import { createSpriteCache, type SpriteCache } from "../../ui/canvas/sprites.ts";
import { isTouchScreen } from "../../ui/canvas/stage.ts";
import type { Control, View } from "../../ui/view.ts";
import { type BlocksState, progressOf } from "../state.ts";
import { ACTIONS, allows, type BlocksAction, type BlocksLevel, optionsOf } from "../types.ts";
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

function traits(level: BlocksLevel): Message[] {
  const { goal, lines, pieces, startLevel, garbageRows, timeLimit } = level;
  const { hold, flip, counts } = optionsOf(level);
  const isAttack = goal === "endless" && timeLimit > 0;
  return [
    isAttack ? message("blocks.attackGoal") : message(`blocks.${goal}Goal`, { count: lines }),
    ...counts === "any" ? [] : [message(`blocks.${counts}Count`)],
    ...pieces ? [message("blocks.pieceCount", { count: pieces.length })] : [],
    ...hold ? [] : [message("blocks.noHold")],
    ...flip ? [message("blocks.withFlip")] : [],
    ...startLevel > 1 ? [message("blocks.speedIs", { speed: startLevel })] : [],
    ...garbageRows > 0 ? [message("blocks.garbageCount", { count: garbageRows })] : [],
  ];
}

function progress(state: BlocksState): number {
  const { level, score } = state;
  return level.goal === "endless" ? score / (score + HALF_WAY_POINTS) : progressOf(state);
}

function controls(level: BlocksLevel): Control[] {
  if (!isTouchScreen()) return [];
  return ACTIONS.flatMap((action) => {
    const { gesture } = MOVES[action];
    return gesture && allows(level, action)
      ? { keys: t(gesture), does: message(`blocks.${action}`) }
      : [];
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
  modes: [
    { id: "blocks.sprint", icon: Zap },
    { id: "blocks.score-attack", icon: Timer },
    { id: "blocks.dig-race", icon: Shovel },
    { id: "blocks.marathon", icon: Endless },
  ],
  QuickPlay,
  Settings,
};

export default view;
