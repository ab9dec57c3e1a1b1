import type english from "../en/daily.ts";
import type { Translation } from "../entry.ts";

export default {
  title: "每日关卡",
  today: "今天",
  todaysTable: "今日排行",
  noStreak: "赢下今天的关卡，开始连胜",
  monthBefore: "上个月",
  monthAfter: "下个月",
  daysWon: "已赢 {count} 天",
  about: "同一天，所有人玩的都是同一关。错过的日子也能打开，赢了就能补上连胜。",
  copy: "复制成绩",
  yourResult: "你的成绩",
  copied: "已复制，可以粘贴到聊天里。",
  copyByHand: "已选中。按 Ctrl+C 或长按即可复制。",
  notYet: "按服务器的时间，这一天还没到。请检查本机的日期。",
} satisfies Translation<typeof english>;
