import type { Label } from "../../../game/messages/catalogue.ts";
import { type Preset, PRESETS } from "../model/presets.ts";

interface ToolInfo {
  name: Label;
  key: string;
  /** Its line in the list of shortcuts. */
  does: Label;
  /** Its line over the room. */
  hint: Label;
}

/** The tools that place nothing, in the order of their buttons. Each preset is a tool as well. */
export const TOOLS = {
  select: { name: "grid.select", key: "V", does: "grid.select", hint: "scene.hintSelect" },
  erase: { name: "scene.erase", key: "E", does: "scene.keyErase", hint: "scene.hintErase" },
  aim: { name: "scene.aim", key: "A", does: "scene.keyAim", hint: "scene.hintAim" },
} satisfies Record<string, ToolInfo>;

export type Tool = keyof typeof TOOLS | Preset;

export const TOOL_NAMES = Object.keys(TOOLS) as (keyof typeof TOOLS)[];

export function isPreset(tool: Tool): tool is Preset {
  return tool in PRESETS;
}
