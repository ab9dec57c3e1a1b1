import type english from "../en/journey.ts";
import type { Translation } from "../entry.ts";

export default {
  about: "每一站都更难一点。生命和分数会带到下一站，每到一个新地方加一条命。",
  combos: "{hint} 连击得一次免费提示，{shuffle} 连击得一次免费洗牌。",
  floor: "第 {number} 层",
  lifeThere: "到达这里加一条命",
  total: "总分",
  lives: "生命",
  hints: "提示",
  shuffles: "洗牌",
  relaxed: "轻松模式：不计时，不计分",
  best: "最佳：第 {stage} 站，{score} 分",
  nextStage: "下一站",
  setBack: "输掉一站要扣一条命。",
  ended: "旅程止于第 {stage} 站，共 {score} 分。",
  newJourney: "新的旅程",
  startOver: "从头开始",
  startedOver: "新的旅程开始了。",
  elsewhere: "这段旅程已在另一个标签页继续。",
  continueHere: "在这里继续",
} satisfies Translation<typeof english>;
