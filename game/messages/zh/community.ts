import type english from "../en/community.ts";
import type { Translation } from "../entry.ts";

export default {
  noPack: "没有这个关卡包，它可能已被删除。",
  stalePack: "这个关卡包在打开之后已在别处被修改。",
  needsPackKey: "此操作需要这个关卡包的编辑密钥。",
  packNotInTrash: "这个关卡包不在回收站里。",
  shippedHasNone: "Linkshot 自带的关卡没有游玩记录、点赞或举报。",
  noPlay: "这局游戏已不再保留，只保留最近的游戏。",
  badIndex: "level 必须是关卡在包中的位置，从 0 到 {most}。",
  badBrowser: "点赞的标识必须由 16 到 64 个字母、数字、- 或 _ 组成。",
  badReason: "请用 1 到 {most} 个字符说明问题。",
  badCount: "{name} 必须是不小于 0 的整数。",
  badShare: "{name} 必须是 0 到 1 之间的数。",
} satisfies Translation<typeof english>;
