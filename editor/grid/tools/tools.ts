import type { Label } from "../../../game/messages/catalogue.ts";

interface ToolInfo {
  name: Label;
  key: string;
  /** Whether it lays down the chosen paint. */
  paints: boolean;
  /** Whether it needs a second cell, so that from the keyboard it takes Enter twice. */
  spans: boolean;
}

/** In the order of their buttons. */
export const TOOLS = {
  brush: { name: "grid.brush", key: "B", paints: true, spans: false },
  eraser: { name: "grid.eraser", key: "E", paints: false, spans: false },
  fill: { name: "grid.fill", key: "F", paints: true, spans: false },
  line: { name: "grid.line", key: "L", paints: true, spans: true },
  rectangle: { name: "grid.rectangle", key: "R", paints: true, spans: true },
  ellipse: { name: "grid.ellipse", key: "O", paints: true, spans: true },
  picker: { name: "grid.picker", key: "I", paints: false, spans: false },
  select: { name: "grid.select", key: "V", paints: false, spans: true },
} satisfies Record<string, ToolInfo>;

export type Tool = keyof typeof TOOLS;

export const TOOL_NAMES = Object.keys(TOOLS) as Tool[];
