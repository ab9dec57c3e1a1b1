import type english from "../en/controls.ts";
import type { Translation } from "../entry.ts";

export default {
  space: "空格",
  nothingDone: "未执行。",
  notChanged: "未更改。",
  refused: "{outcome}{reason}",
  cannotBe: "{label}不能是“{text}”。{expected}",
  cannotBeEmpty: "{label}不能为空。",
  expectText: "请至少输入一个字符。",
} satisfies Translation<typeof english>;
