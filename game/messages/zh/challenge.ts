import type english from "../en/challenge.ts";
import type { Translation } from "../entry.ts";

export default {
  host: "发起挑战",
  aboutHosting: "你会得到一个代码。玩家填上名字就能玩同一局，你能看到每个人的表现。",
  liveRace: "实时竞赛",
  aboutLive: "你一声令下，大家同时开始。",
  ownTime: "各自完成",
  aboutOwnTime: "大家随时来玩，就像做作业。",
  onlyHere:
    "只有这台电脑能打开此链接。要让同一网络中的其他设备加入，请停止 Linkshot，再用这条命令启动：{command}",
  qr: "二维码",
  tooLongForQr: "链接太长，无法生成二维码。",
} satisfies Translation<typeof english>;
