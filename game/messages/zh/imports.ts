import type english from "../en/imports.ts";
import type { Translation } from "../entry.ts";

export default {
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
