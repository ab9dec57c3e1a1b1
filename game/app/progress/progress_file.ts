/** Progress as a file, to carry it to another browser. */
import * as v from "valibot";
import { whole } from "../../core/fields.ts";
import { LIMITS } from "../../core/limits.ts";
import { message, Refusal } from "../../core/message.ts";
import { replayFrom } from "../../level/read.ts";
import { download } from "../../ui/page/user_files.ts";
import { bests, mergeBests, unfinished } from "./progress.ts";

const HEADER = { format: 1, kind: "linkshot-progress" } as const;
const Href = v.pipe(v.string(), v.startsWith("#/"));

const ProgressFile = v.object({
  format: v.literal(HEADER.format),
  kind: v.literal(HEADER.kind),
  bests: v.record(Href, v.object({ stars: whole(0, 3), score: whole(0, Number.MAX_SAFE_INTEGER) })),
  unfinished: v.array(v.object({ href: Href, replay: v.unknown(), relaxed: v.boolean() })),
});

export function exportProgress(): void {
  const games = Object.values(unfinished).flatMap(({ value }) => value ?? []);
  download(
    "linkshot progress",
    "json",
    JSON.stringify({ ...HEADER, bests: bests.value, unfinished: games }),
  );
}

/** Adds a file's progress to this browser's, which loses nothing. Gives the number of levels. */
export async function importProgress(file: File): Promise<number> {
  const json = file.size > LIMITS.packBytes
    ? undefined
    : await new Response(file).json().catch(() => {});
  if (json?.kind !== HEADER.kind) {
    throw new Refusal(message("app.notProgress", { file: file.name }));
  }
  if (json.format > HEADER.format) throw new Refusal(message("app.newerProgress"));
  const parsed = v.safeParse(ProgressFile, json);
  if (!parsed.success) {
    throw new Refusal(
      message("app.damagedProgress", { field: v.getDotPath(parsed.issues[0]) ?? "" }),
    );
  }
  const games = await Promise.all(
    parsed.output.unfinished.map(async (game) => ({
      ...game,
      replay: await replayFrom(game.replay),
    })),
  );
  mergeBests(parsed.output.bests);
  for (const game of games) unfinished[game.replay.level.game].value ??= game;
  return Object.keys(parsed.output.bests).length;
}
