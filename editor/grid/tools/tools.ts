import {
  Brush,
  Circle,
  Eraser,
  type LucideIcon,
  PaintBucket,
  Pipette,
  Slash,
  Square,
  SquareDashedMousePointer,
} from "lucide-preact";

interface ToolInfo {
  icon: LucideIcon;
  key: string;
  /** Whether it lays down the chosen paint. */
  paints: boolean;
  /** Whether it needs a second cell, so that from the keyboard it takes Enter twice. */
  spans: boolean;
}

/** In the order of their buttons. */
export const TOOLS = {
  brush: { icon: Brush, key: "B", paints: true, spans: false },
  eraser: { icon: Eraser, key: "E", paints: false, spans: false },
  fill: { icon: PaintBucket, key: "F", paints: true, spans: false },
  line: { icon: Slash, key: "L", paints: true, spans: true },
  rectangle: { icon: Square, key: "R", paints: true, spans: true },
  ellipse: { icon: Circle, key: "O", paints: true, spans: true },
  picker: { icon: Pipette, key: "I", paints: false, spans: false },
  select: { icon: SquareDashedMousePointer, key: "V", paints: false, spans: true },
} satisfies Record<string, ToolInfo>;

export type Tool = keyof typeof TOOLS;

export const TOOL_NAMES = Object.keys(TOOLS) as Tool[];
