/** The library of a page that a Linkshot server is behind. */
import type { Level } from "../../core/level.ts";
import type { Published } from "../community/community.ts";
import { adminSecret, asSecret } from "../credentials.ts";
import {
  type Library,
  newIdempotencyKey,
  type RankedScore,
  type Revision,
  type Saved,
  type ScoreEntry,
} from "../library.ts";
import { hasCode, ignoreNotFound } from "../library_error.ts";
import { call, read } from "./requests.ts";
import {
  canEdit,
  createOn,
  listOn,
  pathOf,
  readAsEditor,
  readWith,
  remove,
  replace,
  restore,
  trashOf,
} from "./shelf_requests.ts";

/** By level id, what was sent since the last save that is known to have worked. */
const unansweredUpdates = new Map<string, Level[]>();

export const httpLibrary: Library = {
  list: (query) => listOn("levels", query),

  async load(id) {
    const { json, headers } = await call<Level>(levelPath(id));
    return { id, level: json, version: headers.get("ETag")! };
  },

  create: (level, idempotencyKey) => createOn("levels", level, idempotencyKey),

  async update(id, level, version) {
    const unanswered = unansweredUpdates.get(id) ?? [];
    try {
      const stored = await put(id, level, version).catch(async (error) => {
        const own = hasCode(error, "stale") && await versionOfAny(id, unanswered, version);
        if (!own) throw error;
        return put(id, level, own);
      });
      unansweredUpdates.delete(id);
      return stored;
    } catch (error) {
      if (hasCode(error, "unreachable")) unansweredUpdates.set(id, [level, ...unanswered]);
      throw error;
    }
  },

  remove: (id) => remove(saved(id)),
  canEdit: (id) => canEdit(saved(id)),
  trash: () => trashOf("levels"),
  restore: (id) => restore(saved(id)),

  async revisions(id) {
    return (await readAsEditor<{ revisions: Revision[] }>(saved(id), ["revisions"])).revisions;
  },

  loadRevision: (id, revision) => readAsEditor(saved(id), ["revisions", revision]),

  async scores(id, { limit } = {}) {
    const path = levelPath(id, "scores") + (limit ? `?limit=${limit}` : "");
    return (await read<{ scores: ScoreEntry[] }>(path)).scores;
  },

  async bests(id, name, limit) {
    const query = new URLSearchParams({ name, limit: String(limit ?? "") });
    return (await read<{ scores: RankedScore[] }>(`${levelPath(id, "bests")}?${query}`)).scores;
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
  return replace(saved(id), level, version);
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

function saved(id: string): Published {
  return { shelf: "levels", id };
}

function levelPath(id: string, ...parts: string[]): string {
  return pathOf(saved(id), ...parts);
}
