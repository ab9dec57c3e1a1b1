import type english from "../en/server.ts";
import type { Translation } from "../entry.ts";

export default {
  unreachable: "服务器没有响应。请确认服务器正在运行，且网络已连接。",
  notKeys: "这不是编辑密钥文件。请选择从编辑器导出的文件。",
} satisfies Translation<typeof english>;
