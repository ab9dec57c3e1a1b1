/** Progress as a file, to carry it to another browser. Format 1 has `bests`, and 2 `results`. */
import * as v from "valibot";
import { whole } from "../../core/fields.ts";
import { LIMITS } from "../../core/limits.ts";
import { type Message, message, Refusal } from "../../core/message.ts";
import { replayFrom } from "../../level/read.ts";
import { askToKeepStorage } from "../../ui/page/storage.ts";
import { download } from "../../ui/page/user_files.ts";
import { addJourneys, Journeys } from "../journey/journey_file.ts";
import { journeys } from "../journey/saved.ts";
import { pausedGames } from "./games.ts";
import { addPausedGames, withKeys } from "./migration.ts";
import { addResults, results } from "./results.ts";

const FORMAT = 2;
const KIND = "linkshot-progress";

const Href = v.pipe(v.string(), v.startsWith("#/"));
const Count = whole(0, Number.MAX_SAFE_INTEGER);
const BEST = { stars: whole(0, 3), score: Count };
const COMMON = {
  unfinished: v.array(
    v.object({ href: Href, replay: v.unknown(), relaxed: v.boolean(), at: v.optional(Count) }),
  ),
};
const ProgressFile = v.variant("format", [
  v.object({ format: v.literal(1), bests: v.record(Href, v.object(BEST)), ...COMMON }),
  v.object({
    format: v.literal(FORMAT),
    results: v.record(
      v.pipe(v.string(), v.regex(/^@?[\da-z]{1,16}$/)),
      v.object({ ...BEST, time: v.optional(Count), at: Count }),
    ),
    journeys: v.optional(Journeys),
    ...COMMON,
  }),
]);

export function progressText(): string {
  return JSON.stringify({
    format: FORMAT,
    kind: KIND,
    results: Object.fromEntries(results.list()),
    journeys: Object.fromEntries(journeys.list()),
    unfinished: pausedGames.list().map(([, game]) => game),
  });
}

export function exportProgress(): void {
  download("linkshot progress", "json", progressText());
}

/** Does not parse the text, so that a file that was cut off is still known for what it is. */
export function isProgress(text: string): boolean {
  return new RegExp(`"kind"\\s*:\\s*"${KIND}"`).test(text);
}

export async function importProgressFile(file: File): Promise<Message> {
  const text = file.size > LIMITS.packBytes ? "" : await file.text();
  if (!isProgress(text)) throw new Refusal(message("app.notProgress", { file: file.name }));
  return importProgress(text);
}

/** Adds a file's progress to this browser's, which loses nothing. Gives what to tell the player. */
export async function importProgress(text: string): Promise<Message> {
  const json = await new Response(text).json().catch(() => {
    throw new Refusal(message("app.unreadableProgress"));
  });
  if (json.format > FORMAT) throw new Refusal(message("app.newerProgress"));
  const parsed = v.safeParse(ProgressFile, json);
  if (!parsed.success) {
    const field = v.getDotPath(parsed.issues[0]) ?? "";
    throw new Refusal(message("app.damagedProgress", { field }));
  }
  const file = parsed.output;
  const games = await Promise.all(
    file.unfinished.map(async (game) => ({ ...game, replay: await replayFrom(game.replay) })),
  );
  const added = file.format === 1 ? withKeys(file.bests) : file.results;
  addResults(added);
  addPausedGames(games);
  if (file.format === FORMAT) addJourneys(file.journeys ?? {});
  askToKeepStorage();
  return message("app.progressImported", { count: Object.keys(added).length });
}
