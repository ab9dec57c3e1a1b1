import type english from "../en/gunplay.ts";
import type { Translation } from "../entry.ts";

export default {
  firstTimed: "第 {number} 枪须在开始后 {from} 至 {to} 秒之间打出。",
  laterTimed: "第 {number} 枪须在上一枪之后 {from} 至 {to} 秒之间打出。",
  uses: "解法用到了：{thing}。",
  ignores: "解法没有用到：{thing}。",
} satisfies Translation<typeof english>;
