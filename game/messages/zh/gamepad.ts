import type english from "../en/gamepad.ts";
import type { Translation } from "../entry.ts";

export default {
  connected: "手柄已连接。游戏中按 Start 可暂停并查看按键。",
  unknown: "浏览器无法识别这个手柄的按键。请换个浏览器，或把手柄切换到 Xbox 模式。",
  buttons: "手柄按键",
  stick: "左摇杆",
  choose: "选择",
  press: "按下",
  move: "移动光标；按住 LT 跳到下一张牌",
  cancel: "取消选牌",
  aim: "瞄准；轻推则慢转",
  fine: "抬高或压低 0.1°；按住 LT，每步缩为十分之一",
  coachAim: "用左摇杆瞄准，按 A 开火。",
} satisfies Translation<typeof english>;
