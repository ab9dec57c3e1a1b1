/**
 * Linkshot as a library: open, check, solve, generate, replay, write and share levels.
 *
 * A level or replay that is passed in is read as a file's JSON is, so it may leave out defaults.
 * Input that is turned down rejects with an `Error` whose `name` is `"Refusal"` and whose `message`
 * is an English sentence.
 *
 * @module
 */
import { VERDICT_SEED } from "./core/assess.ts";
import { whole } from "./core/fields.ts";
import { hasErrors } from "./core/level.ts";
import { message } from "./core/message.ts";
import { MAX_SEED } from "./core/random.ts";
import { replayOf } from "./core/replay.ts";
import { drive } from "./level/drive.ts";
import { refusingInEnglish } from "./level/english.ts";
import { loadFormat, loadGame, loadSolver } from "./level/games.ts";
import { generateLevel } from "./level/generate.ts";
import type {
  Ending,
  GenerateOptions,
  Level,
  Opened,
  Replay,
  Report,
  SolveOptions,
} from "./level/library_types.ts";
import { openAnything } from "./level/open.ts";
import { kindOf, levelFrom, packFrom, replayFrom } from "./level/read.ts";
import { problemInEnglish, reportEnding, reportInEnglish, reportOn } from "./level/reports.ts";
import { conformed } from "./level/schema/conform.ts";
import { isFields, unexpected } from "./level/schema/data.ts";
import { encodeShare } from "./level/share.ts";
import { writeLevel, writePack, writeReplay } from "./level/write.ts";

export type * from "./level/library_types.ts";

/**
 * Opens a level, a pack, a replay, a share link, or another tool's file that Linkshot imports.
 *
 * @example
 * ```js
 * import { open } from "linkshot";
 *
 * const opened = await open('{"game": "link", "board": ["AB", "AB"]}');
 * if (opened.kind === "level") console.log(opened.level.lives); // 3
 * ```
 */
export function open(input: string | Uint8Array | ArrayBuffer): Promise<Opened> {
  return refusingInEnglish(async () => {
    const given = input instanceof ArrayBuffer ? new Uint8Array(input) : input;
    if (typeof given !== "string" && !ArrayBuffer.isView(given)) {
      throw unexpected(given, message("files.allowTextOrBytes"));
    }
    const { imported, warnings, ...opened } = await openAnything(given);
    const leftOut = (imported?.leftOut ?? []).map((message) => (
      { severity: "warning", path: "", message } as const
    ));
    return { ...opened, warnings: [...warnings, ...leftOut].map(problemInEnglish) } as Opened;
  });
}

/**
 * Finds a level's problems, and whether it can be won.
 *
 * @example
 * ```js
 * import { check } from "linkshot";
 *
 * const { problems, verdict } = await check({ game: "link", board: ["AB", "BA"] });
 * console.log(verdict); // unwinnable
 * ```
 */
export function check(level: object): Promise<Report> {
  return refusingInEnglish(async () => {
    const { level: read, warnings } = await levelFrom(level);
    const problems = (await loadFormat(read.game)).problems(read);
    return reportInEnglish(await reportOn(read, [...warnings, ...problems]));
  });
}

/**
 * Searches afresh for a win that loses no life and takes no help. Gives `undefined` if it finds
 * none, or if the level has errors or is endless: `check` tells which.
 *
 * @example
 * ```js
 * import { solve } from "linkshot";
 *
 * const win = await solve({ game: "link", board: ["????", "????"] }, { seed: 7 });
 * console.log(win?.moves.length); // 4
 * ```
 */
export function solve(level: object, options: SolveOptions = {}): Promise<Replay | undefined> {
  return refusingInEnglish(async () => {
    const { seed: given = VERDICT_SEED, signal } = options;
    const seed = conformed(whole(0, MAX_SEED), given, "seed");
    const { level: read } = await levelFrom(level);
    if (hasErrors((await loadFormat(read.game)).problems(read))) return undefined;
    if ((await loadGame(read.game)).isEndless?.(read)) return undefined;
    const solver = await loadSolver(read.game);
    signal?.throwIfAborted();
    const finding = await drive(solver.solve(read, seed), { signal });
    return finding.verdict === "winnable" ? replayOf(read, finding.proof) as Replay : undefined;
  });
}

/**
 * Makes a new level of `link`, `ricochet` or `blocks`, with its proof in `solution`. The same
 * arguments give the same level everywhere.
 *
 * @example
 * ```js
 * import { check, generate } from "linkshot";
 *
 * const level = await generate("blocks", { seed: 7, difficulty: 2 });
 * console.log((await check(level)).verdict); // winnable
 * ```
 */
export function generate(game: string, options: GenerateOptions = {}): Promise<Level> {
  return refusingInEnglish(async () => ({ ...await generateLevel(game, options) }));
}

/**
 * Plays a replay, and tells how it ended. An illegal move is a refusal that names it.
 *
 * @example
 * ```js
 * import { replay } from "linkshot";
 *
 * const ending = await replay({
 *   level: { game: "link", board: ["AA"] },
 *   moves: [{ t: 900, do: "match", a: [0, 0], b: [1, 0] }],
 * });
 * console.log(ending.outcome, ending.score); // won 160
 * ```
 */
export function replay(replay: object): Promise<Ending> {
  return refusingInEnglish(async () => reportEnding(await replayFrom(replay)));
}

/**
 * The text of a level's file, in the lowest format that holds it. It writes a pack or a replay too.
 *
 * @example
 * ```js
 * import { write } from "linkshot";
 *
 * const text = await write({ game: "blocks", lines: 10 });
 * console.log(JSON.parse(text).format); // 1
 * ```
 */
export function write(level: object): Promise<string> {
  return refusingInEnglish(async () => {
    const kind = isFields(level) && kindOf(level);
    if (kind === "pack") return writePack((await packFrom(level)).pack);
    if (kind === "replay") return writeReplay(await replayFrom(level));
    return writeLevel((await levelFrom(level)).level);
  });
}

/**
 * A link that holds the whole level, and plays it on the Linkshot at `site`.
 *
 * @example
 * ```js
 * import { shareLink } from "linkshot";
 *
 * const link = await shareLink({ game: "link", board: ["AA"] }, "https://example.org/games");
 * console.log(link.slice(0, 37)); // https://example.org/games/#/shared/1.
 * ```
 */
export function shareLink(level: object, site: string | URL): Promise<string> {
  return refusingInEnglish(async () => {
    const link = addressOf(site);
    if (!/(\/|\.html?)$/.test(link.pathname)) link.pathname += "/";
    link.hash = `/shared/${await encodeShare((await levelFrom(level)).level)}`;
    return link.href;
  });
}

function addressOf(site: string | URL): URL {
  try {
    const address = new URL(site);
    // "localhost:8000" parses, as the scheme "localhost".
    if (address.pathname.startsWith("/")) return address;
  } catch {
    // Refused below.
  }
  throw unexpected(site, message("files.allowSite"));
}
