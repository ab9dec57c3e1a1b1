import type english from "../en/imports.ts";
import type { Translation } from "../entry.ts";

export default {
  // Imports
  sourceGrid: "表格",
  sourceWorkbook: "Excel 工作簿",
  sourceWords: "词表",
  sourceTiled: "Tiled 地图",
  sourceKMahjongg: "KMahjongg 牌阵",
  sourceKyodai: "Kyodai 牌阵",
  sourceMah: "Mah 牌阵",
  sourceFumen: "Fumen 图谱",
  sourceField: "方块场地",
  partHeader: "第一行",
  partIndex: "第一列",
  partLayer: "图层“{name}”",
  pasteInstead: "粘贴到当前关卡",
  doesNotPaste: "这些单元格放不进当前关卡，或含有它不使用的字母。",
  partsTaken: "纳入关卡",
  unknownFormat: "这不是关卡、关卡包、回放或分享链接，也不是表格、地图或牌阵。{cause}",
  "unlike-address": "它看起来是一个网址。请先下载它指向的文件，再打开该文件。",
  "unlike-markup": "它看起来是 HTML 或 XML，但不是 Tiled 地图。如果来自网页，请直接复制表格。",
  "unlike-code": "它看起来是源代码。如果其中有表格，请只复制那个数组，括号要完整。",
  "unlike-log": "它看起来是日志。",
  "unlike-prose": "它看起来是普通文字。",
  "unlike-records": "它看起来是数据表：其单元格不像牌那样是重复出现的简短值。词表只能有两列。",
  "unlike-unclear": "它没有清晰的行和列。如果是表格，请用逗号分隔单元格。",
  isProgress: "这是玩家的进度文件，不是关卡。请在游戏中打开，进度会被导入。",
  isKeys: "这是编辑密钥文件，不是关卡。请在编辑器中打开，密钥会被导入。",
  isTileset: "这是 Tiled 图块集，不是地图。请与使用它的地图一起打开。",
  isTemplate: "这是 Tiled 模板，不是地图。请与使用它的地图一起打开。",
  bareLevels: '这只是一个关卡列表。要成为关卡包，请把它放在对象的 "levels" 键下。',
  noPairs: "这里没有配对。请每行写一对，例如“cat = 猫”。",
  allTooLong: "词表中没有一对能放进牌面。{first}",
  tooManyPairs: "词表太长：上限是 {max} 行。",
  photosTitle: "我的照片",
  wordsTitle: "我的词语",
  ownTitle: "我的词语和照片",
  photoNumber: "照片 {number}",
  readingPhotos: "正在读取照片",
  readingPhoto: "正在读取第 {number} 张，共 {count} 张…",
  stopReading: "取消",
  photoTwice: "{name} 与另一张图片相同。",
  tooManyPhotos: "从 {name} 起的照片：一个关卡包最多容纳 {max} 张。",
  onePhoto: "一个关卡至少需要两张照片。",
  readAsGrid: "改为按表格读取",
  readAsWords: "改为按词表读取",
  download: "下载",
  leftOutOfList: "词表中未导入的内容",
  notAPhoto: "此浏览器无法把 {name} 读作图片。请改用 JPEG 或 PNG。",
  photoIsHeic: "{name} 是 HEIC 照片，此浏览器无法读取。请另存为 JPEG，或改用 Safari。",
  photoTooLarge: "{name} 超过了单张图片 {megabytes} MB 的上限。",
  xmlDamaged: "XML 不完整或已损坏。",
  xmlEntities: "XML 声明了实体，不予读取。",
  xmlTooDeep: "嵌套太深：XML 元素最多嵌套 {max} 层。",
  xmlTooFull: "XML 内容过多：上限是 {max} 个标签。",
  notAWorkbook:
    "这是 zip 压缩包，不是 Excel 工作簿。请先解压；如果是电子表格，请另存为 .xlsx 或 CSV。",
  workbookDamaged: "工作簿不完整或已损坏。",
  formulaNotRun: "单元格 {cell} 的公式没有保存计算结果。请用电子表格程序打开工作簿并重新保存。",
  abridged: "数组被“...”省略了，缺少部分单元格。请输出完整的数组。",
  severalGrids: "这里有多个表格（{names}），无法确定哪个是棋盘。请只保留一个。",
  boardTooLarge: "内容放不进连连看的棋盘：上限是 {max} × {max} 格。",
  roomTooLarge: "地图放不进弹射的房间：上限是 {width} × {height} 格。",
  openQuote: "有个单元格以双引号开头，却没有以双引号结尾。",
  sheetError: "有个单元格含有电子表格错误 {found}。请修正公式或直接输入值。",
  allowGrid: "与其他条目一样的表格",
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
    "无法读取用 {found} 压缩的图层。请在 Tiled 的地图属性中把图块层格式改为 CSV、zlib、gzip 或 Zstandard。",
  tilesDamaged: "图层数据不完整或已损坏。",
  needsLinked: "此地图中对象的类型保存在另一个文件中。{files}",
  linkedMissing: "缺少文件 {names}。请与地图一起打开，或放入地图所在的文件夹。",
  linkedUnreadable: "文件 {names} 已损坏，或不是 Tiled 图块集或模板。",
  tooManyLinked: "地图引用的文件过多：图块集和模板合计最多 {max} 个。",

  // What an import leaves out
  leftText: "“{text}”超出 {max} 个字符的部分。",
  leftNotes: "表格之外的文字：{names}",
  leftHeader: "标题行：{names}。",
  leftIndex: "索引列：{names}。",
  leftOneSide: "“{text}”这一行只有一边。",
  leftLongPair: "含“{text}”的一对：超过了一张牌最多 {max} 个字符的限制。",
  leftLongFace: "“{text}”：超过了一张牌最多 {max} 个字符的限制，这些牌改为显示字母。",
  leftBeside: "词表旁边的文字：{names}",
  leftRepeats: "词表中重复的配对：{names}。",
  leftMoreLines: "另有 {count} 行只有一边或文字太长。",
  leftKeys: "{count} 个字段：{names}。",
  leftSheets: "{count} 个隐藏的或没有合适表格的工作表：{names}。",
  leftColours: "单元格的颜色。",
  leftFaces: "各牌的图案：共有 {count} 种值，而图案只有 52 种，因此全部随机发牌。",
  leftUpperTiles: "最底层之上的 {count} 张牌。",
  leftOverlaps: "与其他牌重叠的 {count} 张牌。",
  leftHalfSteps: "半格错位：位于两格之间的牌已向上或向左移动。",
  leftCategory: "分类“{name}”。",
  leftUnderWalls: "被墙盖住的 {count} 张牌。",
  leftLayers: "{count} 个图层：{names}。",
  leftObjects: "{count} 个弹射中没有对应类型或形状的对象：{names}。",
  leftOutlines: "{count} 个对象（{names}）的椭圆或胶囊形状：墙和木箱是矩形，球是圆形。",
  leftTurns: "人物、火药桶等不能旋转的物体的旋转角度：{names}。",
  leftBends: "折线的转折处（绳子总是从一端直连到另一端）：{names}。",
  leftProperties: "{count} 个地图属性：{names}。",
  leftObjectProperties: "对象的属性：{names}。",
  leftLayerProperties: "图层的属性：{names}。",
  leftOffsets: "不能使图层按整格移动的图层偏移和图块集偏移。",
  leftComments: "后续页面上的 {count} 条注释。",
  leftGarbage: "底部之下的垃圾行。",
  leftPages: "从第 {page} 页起的页面，场地在该页被重画。",
  leftFumens: "文本中的另外 {count} 段 fumen。",
  leftHeight: "要消除的高度 {height}。",

  // Commands
  helpCheck: `用法：check 路径… [--json] [--study]

检查关卡、关卡包和文件夹，给出每个关卡的问题和判定。
路径为 - 时读取标准输入。

  --json   每个关卡输出一个 JSON 对象
  --study  同时测量每个关卡的难度（0 到 1）

文件无法读取、关卡有错误或无法通关时，退出码为 1。`,
  helpSolve: `用法：solve 文件 [--seed N | --seeds A..B]

搜索通关方法，并以单行回放输出。文件为 - 时读取标准输入。

  --seed N       使用的种子（默认为 1）
  --seeds A..B   从 A 到 B 的每个种子各输出一行

文件无法读取、关卡有错误或找不到解法时，退出码为 1。`,
  helpGenerate: `用法：generate 游戏 [--seed N] [--difficulty 1..5] [--count N] [--upright]

生成 link、ricochet 或 blocks 的新关卡，每行一个，各自附带通关证明。
相同的参数在任何地方都生成相同的关卡。

  --seed N         第一个关卡的种子，之后的关卡依次加一（默认 1）
  --difficulty N   1 到 5，例如 2 或 3.5（默认 3）
  --count N        关卡数量（默认 1）
  --upright        适合竖屏手机的关卡`,
  helpReplay: `用法：replay 文件

重新运行回放，每个结果输出为一行 JSON。文件可以只含一个回放，也可以每行一个。
文件为 - 时读取标准输入。

回放无法读取或含有不合规则的操作时，退出码为 1；输掉游戏不影响退出码。`,
  helpConvert: `用法：convert 文件

把关卡、关卡包、分享链接、表格、工作簿、Tiled 地图、麻将牌阵或 fumen 输出为
关卡或关卡包。问题写入标准错误。文件为 - 时读取标准输入。

文件无法读取时，退出码为 1。`,
  wrongOption: "选项有误：{detail}。",
  noPath: "请指定文件，或用 - 表示标准输入。",
  onePath: "只能指定一个文件。",
  bothSeeds: "--seed 和 --seeds 只能用一个。",
  nameAGame: "请指定以下游戏之一：{names}。",
  allowDifficulty: "1 到 {max} 的难度",
  allowCount: "1 到 {max} 的数量",
  measured: "难度：{value}",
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
