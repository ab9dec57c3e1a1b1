import type english from "../en/looks.ts";
import type { Translation } from "../entry.ts";

export default {
  place: "场景",
  tileSet: "牌面",
  "place-night": "灯火湖",
  "place-orchard": "果园",
  "place-garden": "石园",
  "place-reef": "珊瑚礁",
  "place-study": "旧书房",
  "place-summit": "山巅",
  "place-glacier": "冰川",
  "place-classroom": "教室",
  "tiles-classic": "经典",
  "tiles-fruit": "丰收",
  "tiles-blossom": "花园",
  "tiles-sea": "海洋",
  "tiles-curios": "珍玩",
  "tiles-mountain": "登山",
  "tiles-winter": "冬日",
  "tiles-mahjong": "麻将",
  "tiles-numbers": "数字",
  "tiles-shapes": "形状",
} satisfies Translation<typeof english>;
