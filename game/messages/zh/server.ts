import type english from "../en/server.ts";
import type { Translation } from "../entry.ts";

export default {
  unreachable: "服务器没有响应。请确认服务器正在运行，且网络已连接。",
  storageFailed: "浏览器无法保存：存储空间已满或被禁用。",
  notKeys: "这不是编辑密钥文件。请选择从编辑器导出的文件。",
  noLevel: "找不到这个关卡，它可能已被删除。",
  noRevision: "这个关卡没有该历史版本。",
  noScore: "这个关卡的排行榜上没有该成绩。",
  notInTrash: "这个关卡不在回收站中。",
  noRoute: "这个地址没有内容。",
  wrongMethod: "这个地址只接受 {methods}。",
  exists: "已有另一个关卡使用这个 ID。请先删除它或重命名它的文件。",
  stale: "这个关卡打开之后，已在别处被修改。",
  needsVersion: "请在 If-Match 中附上关卡的 ETag，以免覆盖较新的修改。",
  readOnly: "Linkshot 自带的关卡是只读的。可以改编一份，作为自己的关卡。",
  needsKey: "此操作需要这个关卡的编辑密钥。没有密钥也可以改编它。",
  needsAdmin: "此操作需要管理员令牌。",
  foreignHost: "此服务器只响应 localhost。若要使用其他域名或放在代理之后，请用 --public 启动。",
  foreignOrigin: "此服务器不接受来自其他网站页面的请求。",
  rateLimited: "此地址的请求过多：每分钟最多 {limit} 次。请在 {seconds} 秒后重试。",
  databaseAway: "服务器暂时连不上数据库。请稍后再试。",
  busy: "服务器正在核对大量成绩，请稍后重试。",
  internal: "服务器出错了，原因见服务器日志。",
  diskFailed: "服务器无法使用数据文件夹：它是只读的、已丢失，或磁盘有故障。原因见服务器日志。",
  cutOff: "请求的内容不完整。",
  badChoice: "{name} 必须是 {choices} 之一。",
  badLimit: "limit 必须是不小于 1 的整数。",
  badCursor: "after 必须是上一页返回的 next。",
  brokenFile: "无法读取这个关卡的文件。{reason}",
  unreadable: "无法打开文件（{detail}）。",
  badFileName:
    "请重命名这个文件：文件名须以小写的 .json 结尾，不含反斜杠，且不能与自带关卡的 ID 相同。",
  badName: "名字必须是 1 到 {most} 个字符，且至少有一个可见字符。",
  otherSeed: "这局游戏的发牌与大家统一使用的不同。",
  noChallenge: "没有这个代码的挑战。请检查代码，它也可能已被删除。",
  noPlayer: "这个挑战中没有这位玩家。",
  noAttempt: "这个挑战中没有这次尝试。",
  needsHostKey: "这需要该挑战的主持人密钥。",
  needsPlayerKey: "这需要该挑战中玩家的密钥。请先加入。",
  levelOrPack: "请发送一个关卡或一个关卡包。",
  levelHasErrors: "“{title}”有错误，无法游玩。{reason}",
  nameTaken: "这里已经有人用这个名字了。请加一个字或数字。",
  challengeClosed: "主持人已关闭这个挑战。",
  challengeFull: "这个挑战已满员，最多 {most} 位玩家。",
  tooManyAttempts: "每位玩家在一个挑战中最多尝试 {most} 次。",
  notStarted: "这一轮还没有开始。",
  notLive: "只有实时比赛需要主持人来开始。",
  roundOutOfOrder: "各轮须按顺序开始，这不是下一轮。",
  tooManyWatching: "关注这个挑战的页面太多了。请关闭一个标签页后重试。",
  tooManyWrongCodes: "这个地址输错代码的次数太多。请 {seconds} 秒后再试。",
  otherLevel: "这局游戏玩的是另一个关卡，或者关卡之后被修改过。",
  unplayable: "这个关卡有错误，因此没有成绩。",
  unfinished: "这局游戏还没有结束。",
  hinted: "用过提示或撤销的对局不能进入排行榜。",
  notWon: "只有获胜的对局才能登上这个关卡的排行榜。",
  overBudget: "核对这段回放的用时超过了服务器 {seconds} 秒的上限。",
  keyReused: "这个 Idempotency-Key 已用于另一个请求。请重发那个请求，或换一个新的键。",
  wrongAdminToken: "服务器不接受此浏览器保存的管理员令牌。请在编辑器的密钥对话框中输入当前的令牌。",
  diskFull: "服务器的磁盘已满，因此没有做任何更改。请管理员腾出空间。",
  recordsDamaged:
    "服务器保存成绩和密钥的文件 .linkshot/records.sqlite 已损坏。请管理员从备份恢复，或移走该文件，在没有这些记录的情况下重新开始。",
  recordsGone:
    "服务器保存成绩和密钥的文件 .linkshot/records.sqlite 已被删除或替换，因此没有做任何更改。请管理员放回该文件并重启服务器。",
  recordsLocked: "另一个程序锁定了服务器保存成绩和密钥的文件，请稍后重试。",
  storageLimit:
    "此服务器已达到 {megabytes} MB 的存储上限，因此没有做任何更改。管理员可以腾出空间或提高上限。",
  dailyLimit:
    "每个地址每天最多可在此服务器存储 {megabytes} MB，此操作会超出上限。请在 {hours} 小时后重试。",
  timedOut: "上传停滞，服务器已停止等待。请检查网络连接后重试。",
  badIdempotencyKey: "Idempotency-Key 必须是 1 到 255 个可打印的 ASCII 字符。",
  helpBackup: `用法：backup 文件 [--data 文件夹 | --database URL]

把服务器存储的全部内容写入一个文件：关卡、历史版本、回收站、成绩和编辑密钥的哈希值，日期均保留。
服务器运行时也可安全执行。同名的旧备份会被替换。--data 是服务器的数据文件夹（levels/custom）。
也可用 --database URL 或 LINKSHOT_DATABASE_URL 指定 PostgreSQL 数据库。`,
  helpRestore: `用法：restore 文件 [--data 文件夹 | --database URL]

用备份填充数据文件夹，要么全部恢复，要么不做更改。该文件夹必须是新的或空的，且没有服务器正在使用。
用 --data 指定它（levels/custom）。
也可用 --database URL 或 LINKSHOT_DATABASE_URL 指定 PostgreSQL 数据库。`,
} satisfies Translation<typeof english>;
