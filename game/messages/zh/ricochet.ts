import type english from "../en/ricochet.ts";
import type { Translation } from "../entry.ts";

export default {
  name: "弹射",
  tagline: "让子弹在房间里反弹，击倒所有强盗。",
  hero: "主角",
  bandit: "强盗",
  hostage: "人质",
  wall: "墙",
  crate: "木箱",
  ball: "铁球",
  barrel: "火药桶",
  tooManyMoving: "房间里有 {count} 个可移动物体，上限是 {limit} 个。",
  noHero: "没有主角。请放置一名主角。",
  manyHeroes: "有 {count} 名主角，而一个关卡只能有一名。",
  keepFirstHero: "只保留第一名",
  noBandit: "没有强盗。请至少放置一名。",
  outside: "{thing}在房间外面。",
  pastEdge: "{thing}与房间的边缘重叠。",
  moveInside: "移入房间",
  overlap: "{thing}与{other}重叠。",
  parOverBullets: "标准枪数是 {par}，超过了子弹数 {bullets}。",
  setPar: "将标准枪数设为 {par}",
} satisfies Translation<typeof english>;
