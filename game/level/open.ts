/** Opens whatever a user drops, pastes or picks. The format is told by content. */
import { LIMITS } from "../core/limits.ts";
import type { Problem } from "../core/level.ts";
import { isFields } from "./data.ts";
import { readJson } from "./json.ts";
import type { Opened, OpenOptions } from "./opened.ts";
import { kindOf, levelFrom, packFrom, replayFrom } from "./read.ts";
import { decodeShare, findShare } from "./share.ts";
import { checkSize, tooLarge } from "./size.ts";
import { decodeText } from "./text.ts";

export async function openFile(file: File, options: OpenOptions = {}): Promise<Opened> {
  if (file.size > LIMITS.packBytes) throw tooLarge("packBytes");
  const bytes = new Uint8Array(await file.arrayBuffer());
  return openAnything(bytes, { fileName: file.name, ...options });
}

export async function openAnything(
  input: Uint8Array | string,
  _options: OpenOptions = {},
): Promise<Opened> {
  checkSize(input, "packBytes");
  const { text } = decodeText(input);
  const share = findShare(text);
  if (share) return { kind: "level", level: await decodeShare(share), warnings: [] };
  return await readJson<Opened>(text, async (json) => {
    const kind = isFields(json) && kindOf(json);
    if (kind === "pack") return { kind, ...await packFrom(json) };
    const warnings: Problem[] = [];
    if (kind === "replay") return { kind, replay: await replayFrom(json, warnings), warnings };
    return { kind: "level", ...await levelFrom(json) };
  });
}
