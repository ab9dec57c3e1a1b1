import type english from "../en/files.ts";
import type { Translation } from "../entry.ts";

export default {
  // Where a fault is
  onLine: "第 {line} 行：{reason}",
  inField: "{path}：{reason}",
  both: "{first}{second}",

  // Limits
  levelBytes: "内容超过了 {megabytes} MB，这是关卡、回放或解压后的分享链接的上限。",
  packBytes:
    "内容超过了 {megabytes} MB，这是关卡包或导入地图的上限（解压后同样适用）。单个关卡的上限是 2 MB。",
  tooDeep: "嵌套太深：括号最多只能嵌套 {max} 层。",
  packLimit: "一个关卡包最多包含 {max} 个关卡。",
  replayLimit: "回放的上限是两小时、{max} 步。",
  textTooLong: "共有 {count} 个字符，上限是 {max} 个。",
  listTooLong: "共有 {count} 项，上限是 {max} 项。",

  // Text and JSON
  empty: "内容为空，没有可读取的东西。",
  notText:
    "这不是 UTF-8、UTF-16 或 GB18030 编码的文本。如果是电子表格，请另存为 CSV 或直接粘贴单元格。",
  badEncoding: "文件标记为 {encoding}，但内容不是有效的 {encoding}，可能不完整或已损坏。",
  guessedEncoding: "文件不是 UTF-8 编码，已按 {encoding} 读取。请检查文字是否正确。",
  severalFences: "文本中有多个代码块，请一次只打开一个。",
  jsonCutOff: "JSON 提前结束：内容不完整，或缺少右括号。",
  jsonValue: "JSON，其中键和文本要用英文双引号括起",
  jsonKey: "用双引号括起的键",
  jsonColon: "它前面的冒号",
  jsonComma: "它前面的逗号或右括号",
  jsonBracket: "配对的右括号",
  jsonEnd: "最后一个右括号之后不再有内容",
  jsonCommentEnd: "注释末尾的 */",
  jsonQuote: "同一行内的右双引号",
  jsonEscape: "把反斜杠写成 \\\\、制表符写成 \\t 的文本",
  keyTwice: "键 {key} 出现了两次，分别是 {first} 和 {second}。请只保留一个。",
  hugeNumber: "其中的数字太大，无法保存。",

  // Fields
  expected: "读到的是 {found}，但应为{allowed}。",
  missing: "缺少此项，应为{allowed}。",
  strayCharacter: "第 {place} 个字符是 {found}，但应为{allowed}。",
  didYouMean: "{reason}是不是想写 {guess}？",
  allowWhole: "{min} 到 {max} 的整数",
  allowNumber: "{min} 到 {max} 的数字",
  allowAnyWhole: "整数",
  allowAny: "数字",
  allowTime: '0 到 {max} 的整数秒，或 "4:00" 这样的时间',
  allowSomeText: "双引号括起的 {min} 到 {max} 个字符的文本",
  allowItems: "[ ] 中含 {count} 项的列表",
  notAPicture:
    "图片必须以 PNG、JPEG 或 WebP 的 data URL（data:image/png;base64,…）形式保存在文件中，不能是网址。",
  pictureDamaged: "这张图片标为 {type}，但内容并不是该格式。",
  pictureTooLarge: "图片为 {width} × {height} 像素，上限是 {max} × {max}。",
  allowText: "用双引号括起的文本",
  allowLetters: "由 {letters} 组成的文本",
  allowOneOf: "以下之一：{options}",
  allowExactly: "{value}",
  allowTuple: "用 [ ] 括起的 {count} 个数字",
  allowRows: "用 [ ] 括起的若干行，每行是{allowed}",
  allowList: "用 [ ] 括起的列表",
  allowListFrom: "用 [ ] 括起、至少有 {min} 项的列表",
  allowObject: "由键和值组成的对象",
  allowTextOrBytes: "文件的文本或字节",
  allowSite: "网站地址，例如 https://example.org/games/",
  level: "关卡",
  pack: "关卡包",
  replay: "回放",
  newerFormat:
    "文件的格式版本是 {found}，而此 Linkshot 最高只能读取版本 {known}。请使用更新的 Linkshot 打开。",
  valueNeedsFormat: '读到的 {found} 需要格式版本 {format}。要使用它，请设置 "format": {format}。',
  packOfNames: "读到的是文件名 {name}，但应为完整的关卡。请打开此关卡包列出的关卡文件。",

  // Warnings
  unknownKey: "无法识别键 {key}。它会被保留，但不起作用。",
  keyNeedsFormat:
    "当前格式无法识别键 {key}。它会被保留，但不起作用。要使用它，请在文件中把 format 设为 {format}。",
  unknownTheme: "无法识别主题 {found}，将显示游戏的默认主题。此游戏的主题有：{names}。",
  shortRows: "第 {rows} 行较短，已用空格子补足到 {width} 格。",
  badSolution: "无法读取保存的解法，已将其略去。{reason}",
  moreWarnings: "还有更多警告，未能全部列出。",

  // Share links
  linkCutOff: "链接不完整，末尾被截断了。请复制完整的链接，或请对方发送关卡文件。",
  linkDamaged: "链接已损坏，部分内容被改动或丢失。请重新复制，或请对方发送关卡文件。",
  linkNewer: "此链接由更新版本的 Linkshot 生成，请使用新版本打开。",
} satisfies Translation<typeof english>;
