import type english from "../en/grid.ts";
import type { Translation } from "../entry.ts";

export default {
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "适应窗口",
  keyZoom: "缩放；也可用滚轮或双指捏合",
  keyPan: "按住并拖动以平移；也可用鼠标中键或双指拖动",
} satisfies Translation<typeof english>;
