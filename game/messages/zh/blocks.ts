import type english from "../en/blocks.ts";
import type { Translation } from "../entry.ts";

export default {
  name: "方块",
  tagline: "旋转落下的方块，填满整行，一路向下挖。",
  rowTooWide: "这一行有 {found} 格，但场地只有 {width} 格宽。请缩短该行，或加大 size 中的宽度。",
  boardTooTall: "棋盘有 {found} 行，但场地只有 {height} 行高。请删去几行，或加大 size 中的高度。",
  tooMuchGarbage: "垃圾行有 {found} 行，但棋盘下方只能容纳 0 到 {room} 行。",
  nothingToClear: "目标是清除初始格子，但场地是空的。",
  askForLines: "改为消行目标",
  fullRows: "有 {count} 行已经填满，第一个方块落定时就会消除。",
  removeFullRows: "删除已满的行",
  shortSupply: "达成目标至少需要 {needed} 个方块，但只提供了 {found} 个。",
  useBags: "改用随机七块一组",
  luckyGarbage: "垃圾行每局都不同，这组方块未必每次都能获胜。",
  removeGarbage: "去掉垃圾行",
  shortClock: "达成目标至少需要 {count} 个方块，按此时限每秒要放两个以上。",
  allowSeconds: "时限设为 {seconds} 秒",
  toppedOut: "方块堆出了顶线。",
  outOfPieces: "方块用完了。",
} satisfies Translation<typeof english>;
