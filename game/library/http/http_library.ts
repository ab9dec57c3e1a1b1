/** The library of a page that a Linkshot server is behind. */
import type { Level } from "../../core/level.ts";
import { message } from "../../core/message.ts";
import { adminSecret, asSecret, editKeyOf, editKeys, keepEditKey } from "../credentials.ts";
import {
  type LevelEntry,
  type Library,
  newIdempotencyKey,
  type Revision,
  type Saved,
  type ScoreEntry,
} from "../library.ts";
import { LibraryError } from "../library_error.ts";
import { type Call, call, hasCode, read } from "./requests.ts";
import { fingerprint } from "../../level/text/fingerprint.ts";
import { storedSignal } from "../../ui/page/stored.ts";

/**
 * The idempotency keys of the new levels whose saves have had no answer, by the levels'
 * fingerprints. They outlast the page, so that a save tried again after a reload is the same save.
 */
const unansweredCreates = storedSignal<Record<string, string>>("unansweredCreates", {});
/** By level id, what was sent since the last save that is known to have worked. */
const unansweredUpdates = new Map<string, Level[]>();

export const httpLibrary: Library = {
  list({ unfinished = false, ...query } = {}) {
    const given = Object.entries({ ...query, unfinished })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name, String(value)]);
    return read(`levels?${new URLSearchParams(given)}`);
  },

  async load(id) {
    const { json, headers } = await call<Level>(levelPath(id));
    return { id, level: json, version: headers.get("ETag")! };
  },

  async create(level, givenKey) {
    const name = fingerprint(JSON.stringify(level));
    const idempotencyKey = unansweredCreates.peek()[name] ?? givenKey ?? newIdempotencyKey();
    unansweredCreates.value = { ...unansweredCreates.peek(), [name]: idempotencyKey };
    const answered = (): void => {
      const { [name]: _, ...others } = unansweredCreates.peek();
      unansweredCreates.value = others;
    };
    const request = { method: "POST", body: level, idempotencyKey, secret: adminSecret() };
    try {
      const { editKey, ...saved } = await read<Saved & { editKey?: string }>("levels", request);
      if (editKey) keepEditKey(saved.id, editKey);
      answered();
      return saved;
    } catch (error) {
      if (!hasCode(error, "unreachable")) answered();
      throw error;
    }
  },

  async update(id, level, version) {
    const unanswered = unansweredUpdates.get(id) ?? [];
    try {
      const saved = await put(id, level, version).catch(async (error) => {
        const own = hasCode(error, "stale") && await versionOfAny(id, unanswered, version);
        if (!own) throw error;
        return put(id, level, own);
      });
      unansweredUpdates.delete(id);
      return saved;
    } catch (error) {
      if (hasCode(error, "unreachable")) unansweredUpdates.set(id, [level, ...unanswered]);
      throw error;
    }
  },

  async remove(id) {
    await readAsEditor(id, [], { method: "DELETE" }).catch(ignoreNotFound);
  },

  async canEdit(id) {
    for (const secret of secretsFor(id)) {
      if ((await read<{ edit: boolean }>(levelPath(id, "access"), { secret })).edit) return true;
    }
    return false;
  },

  async trash() {
    const body = { editKeys: editKeys.value };
    const request = { method: "POST", body, secret: adminSecret() };
    return (await read<{ levels: LevelEntry[] }>("trash/search", request)).levels;
  },

  async restore(id) {
    await readAsEditor(id, ["restore"], { method: "POST" }).catch(async (error) => {
      ignoreNotFound(error);
      // It is not in the trash, which is as it should be if it is back already.
      await call(levelPath(id));
    });
  },

  async revisions(id) {
    return (await readAsEditor<{ revisions: Revision[] }>(id, ["revisions"])).revisions;
  },

  loadRevision: (id, revision) => readAsEditor(id, ["revisions", revision]),

  async scores(id, { limit } = {}) {
    const path = levelPath(id, "scores") + (limit ? `?limit=${limit}` : "");
    return (await read<{ scores: ScoreEntry[] }>(path)).scores;
  },

  score: (id, scoreId) => read(levelPath(id, "scores", scoreId)),

  addScore: (id, name, replay) =>
    read(levelPath(id, "scores"), {
      method: "POST",
      body: { name, replay },
      idempotencyKey: newIdempotencyKey(),
      secret: adminSecret(),
      slow: true,
    }),

  loadScoreReplay: (id, scoreId) => read(levelPath(id, "scores", scoreId, "replay")),

  canRemoveScores: () => isAdmin(adminSecret()),

  async removeScore(id, scoreId) {
    const path = levelPath(id, "scores", scoreId);
    await readWith([adminSecret()], path, { method: "DELETE" }).catch(ignoreNotFound);
  },

  async restoreScore(id, scoreId) {
    const path = levelPath(id, "scores", scoreId, "restore");
    await readWith([adminSecret()], path, { method: "POST" });
  },

  checkAdminToken: (token) => isAdmin(token === undefined ? adminSecret() : asSecret(token)),
};

function put(id: string, level: Level, version: string): Promise<Saved> {
  return readAsEditor(id, [], { method: "PUT", body: level, version });
}

/**
 * The stored level's version, if it is one of `levels`. A save from a stale version changes
 * nothing, and the server accepts it only if it already holds that very level.
 */
async function versionOfAny(
  id: string,
  levels: Level[],
  staleVersion: string,
): Promise<string | undefined> {
  for (const level of levels) {
    try {
      return (await put(id, level, staleVersion)).version;
    } catch (error) {
      if (!hasCode(error, "stale")) throw error;
    }
  }
}

async function isAdmin(secret?: string): Promise<boolean> {
  return (await read<{ admin: boolean }>("access", { secret })).admin;
}

/** The secrets to try in turn. An edit key stops working while the admin has its level deleted. */
function secretsFor(id: string): (string | undefined)[] {
  const held = [editKeyOf(id), adminSecret()].filter(Boolean);
  return held.length > 0 ? held : [undefined];
}

function readAsEditor<T>(id: string, parts: string[], request?: Call): Promise<T> {
  return readWith(secretsFor(id), levelPath(id, ...parts), request);
}

async function readWith<T>(
  [secret, ...others]: (string | undefined)[],
  path: string,
  request?: Call,
): Promise<T> {
  try {
    return await read(path, { ...request, secret });
  } catch (error) {
    if (!secret || !hasCode(error, "forbidden")) throw error;
    if (others.length > 0) return readWith(others, path, request);
    if (secret !== adminSecret()) throw error;
    throw new LibraryError("forbidden", message("server.wrongAdminToken"));
  }
}

function ignoreNotFound(error: unknown): void {
  if (!hasCode(error, "not_found")) throw error;
}

function levelPath(...parts: string[]): string {
  return `levels/${parts.map(encodeURIComponent).join("/")}`;
}
