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
  allowText: "用双引号括起的文本",
  allowLetters: "由 {letters} 组成的文本",
  allowOneOf: "以下之一：{options}",
  allowExactly: "{value}",
  allowTuple: "用 [ ] 括起的 {count} 个数字",
  allowRows: "用 [ ] 括起的若干行，每行是{allowed}",
  allowList: "用 [ ] 括起的列表",
  allowListFrom: "用 [ ] 括起、至少有 {min} 项的列表",
  allowObject: "由键和值组成的对象",
  level: "关卡",
  pack: "关卡包",
  replay: "回放",
  newerFormat:
    "文件的格式版本是 {found}，而此 Linkshot 只能读取版本 {known}。请使用更新的 Linkshot 打开。",
  packOfNames: "读到的是文件名 {name}，但应为完整的关卡。请打开此关卡包列出的关卡文件。",

  // Warnings
  unknownKey: "无法识别键 {key}。它会被保留，但不起作用。",
  shortRows: "第 {rows} 行较短，已用空格子补足到 {width} 格。",
  badSolution: "无法读取保存的解法，已将其略去。{reason}",
  moreWarnings: "还有更多警告，未能全部列出。",

  // Share links
  linkCutOff: "链接不完整，末尾被截断了。请复制完整的链接，或请对方发送关卡文件。",
  linkDamaged: "链接已损坏，部分内容被改动或丢失。请重新复制，或请对方发送关卡文件。",
  linkNewer: "此链接由更新版本的 Linkshot 生成，请使用新版本打开。",

  // Imports
  sourceGrid: "表格",
  sourceTiled: "Tiled 地图",
  sourceKMahjongg: "KMahjongg 牌阵",
  sourceKyodai: "Kyodai 牌阵",
  sourceFumen: "Fumen 图谱",
  unknownFormat:
    "这不是关卡、关卡包、回放或分享链接，也不是表格、Tiled JSON 地图、麻将牌阵或 fumen。",
  xml: "这是 XML 文件。如果是 Tiled 地图，请在 Tiled 中另存为 JSON（.tmj）。",
  boardTooLarge: "内容放不进连连看的棋盘：上限是 {max} × {max} 格。",
  roomTooLarge: "地图放不进弹射的房间：上限是 {width} × {height} 格。",
  openQuote: "有个单元格以双引号开头，却没有以双引号结尾。",
  sheetError: "有个单元格含有电子表格错误 {found}。请修正公式或直接输入值。",
  allowGridRow: "表格的一行，即用 [ ] 括起的单元格列表",
  allowGridCell: "数字或文本",
  allowLayoutRow: "不超过 {width} 个点和数字组成的一行",
  allowIds: "图块编号列表或 base64 数据",
  layoutCutOff: "牌阵不完整：最底层应有 {height} 行，每行 {width} 个字符。",
  fumenDamaged: "这段 fumen 不完整或已损坏，请重新完整复制。",
  fumenTooLong: "这段 fumen 太长：上限是 {max} 个字符。",
  noTileLayer: "地图中既没有可用作棋盘的图块层，也没有类型为 hero 的对象来构成房间。",
  mapTooFull: "地图内容过多：上限是 {layers} 个图层，对象和区块合计 {parts} 个。",
  tileCount: "读到 {found} 个图块，但按宽和高应有 {count} 个。",
  tileCompression:
    "无法读取用 {found} 压缩的图层。请在 Tiled 的地图属性中把图块层格式改为 CSV、zlib 或 gzip。",
  tilesDamaged: "图层数据不完整或已损坏。",

  // What an import leaves out
  leftText: "“{text}”超出 {max} 个字符的部分。",
  leftNotes: "表格之外的文字：{notes}",
  leftFaces: "各牌的图案：共有 {count} 种值，而图案只有 52 种，因此全部随机发牌。",
  leftUpperTiles: "最底层之上的 {count} 张牌。",
  leftOverlaps: "与其他牌重叠的 {count} 张牌。",
  leftUnderWalls: "被墙盖住的 {count} 张牌。",
  leftLayers: "{count} 个图层：{names}。",
  leftObjects: "{count} 个弹射中没有对应类型或形状的对象：{names}。",
  leftProperties: "{count} 个地图属性：{names}。",
  leftOffsets: "图块层不足一整格的偏移。",
  leftComments: "后续页面上的 {count} 条注释。",
  leftGarbage: "底部之下的垃圾行。",
  leftFields: "后续页面对场地的改动。",

  // Commands
  helpCheck: `用法：check 路径… [--json]

检查关卡、关卡包和文件夹，给出每个关卡的问题和判定。
路径为 - 时读取标准输入。

  --json   每个关卡输出一个 JSON 对象

文件无法读取、关卡有错误或无法通关时，退出码为 1。`,
  helpSolve: `用法：solve 文件 [--seed N | --seeds A..B]

搜索通关方法，并以单行回放输出。文件为 - 时读取标准输入。

  --seed N       使用的种子（默认为 1）
  --seeds A..B   从 A 到 B 的每个种子各输出一行

文件无法读取、关卡有错误或找不到解法时，退出码为 1。`,
  helpReplay: `用法：replay 文件

重新运行回放，每个结果输出为一行 JSON。文件可以只含一个回放，也可以每行一个。
文件为 - 时读取标准输入。

回放无法读取或含有不合规则的操作时，退出码为 1；输掉游戏不影响退出码。`,
  helpConvert: `用法：convert 文件

把关卡、关卡包、分享链接、表格、Tiled JSON 地图、麻将牌阵或 fumen 输出为格式 1 的
关卡或关卡包。问题写入标准错误。文件为 - 时读取标准输入。

文件无法读取时，退出码为 1。`,
  wrongOption: "选项有误：{detail}。",
  noPath: "请指定文件，或用 - 表示标准输入。",
  onePath: "只能指定一个文件。",
  bothSeeds: "--seed 和 --seeds 只能用一个。",
  allowSeed: "0 到 {max} 的种子",
  allowSeeds: "0 到 {max} 之间从小到大的种子范围，例如 1..10",
  allowFileName: "同一文件夹中的文件名",
  noSuchFile: "文件不存在。",
  isFolder: "这是文件夹，请指定文件。",
  cannotRead: "无法读取文件：{detail}",
  replaysTooLarge: "内容超过了 {megabytes} MB，这是多回放文件的上限。单个回放的上限是 2 MB。",
  noLevels: "这里没有关卡。",
  crashed: "Linkshot 处理此输入时出错，这是程序缺陷：{detail}",
  cannotPlay: "关卡有错误，无法游玩。{reason}",
  nothingToSolve: "没有解法：无尽关卡无法通关。",
  noSolution: "种子 {seed} 未找到解法，判定为{verdict}。{reason}",
  leftOut: "已略去：{what}",
  winnable: "可通关",
  unwinnable: "无法通关",
  unknown: "未知",
  endless: "无尽",
  unplayable: "无法游玩",
  unreadable: "无法读取",
} satisfies Translation<typeof english>;
