/** The library of a page that a Linkshot server is behind. */
import type { Level } from "../core/level.ts";
import { type Message, message } from "../core/message.ts";
import type { Replay } from "../core/replay.ts";
import { siteUrl } from "../ui/page/build_info.ts";
import { adminSecret, editKeys, keepEditKey, secretFor } from "./credentials.ts";
import type {
  LevelEntry,
  LevelPage,
  Library,
  Placing,
  Revision,
  Saved,
  ScoreEntry,
} from "./library.ts";
import { type ErrorCode, LibraryError } from "./library_error.ts";

interface Call {
  method?: string;
  body?: unknown;
  secret?: string;
  version?: string;
}

/** Long enough for the largest level on a slow line; past it, the user is offered a download. */
const PATIENCE_MS = 90_000;

export const httpLibrary: Library = {
  list({ unfinished = false, ...query } = {}): Promise<LevelPage> {
    const given = Object.entries({ ...query, unfinished })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => [name, String(value)]);
    return read(`levels?${new URLSearchParams(given)}`);
  },

  async load(id) {
    const { json, headers } = await call<Level>(levelPath(id));
    return { id, level: json, version: headers.get("ETag")! };
  },

  async create(level) {
    const { editKey, ...saved } = await read<Saved & { editKey?: string }>("levels", {
      method: "POST",
      body: level,
    });
    if (editKey) keepEditKey(saved.id, editKey);
    return saved;
  },

  update(id, level, version): Promise<Saved> {
    return read(levelPath(id), { method: "PUT", body: level, version, secret: secretFor(id) });
  },

  async remove(id) {
    await call(levelPath(id), { method: "DELETE", secret: secretFor(id) });
  },

  async canEdit(id) {
    const path = levelPath(id, "access");
    return (await read<{ edit: boolean }>(path, { secret: secretFor(id) })).edit;
  },

  async trash() {
    const body = { editKeys: editKeys.value };
    const request = { method: "POST", body, secret: adminSecret() };
    return (await read<{ levels: LevelEntry[] }>("trash/search", request)).levels;
  },

  async restore(id) {
    await call(levelPath(id, "restore"), { method: "POST", secret: secretFor(id) });
  },

  async revisions(id) {
    const path = levelPath(id, "revisions");
    return (await read<{ revisions: Revision[] }>(path, { secret: secretFor(id) })).revisions;
  },

  loadRevision(id, revision): Promise<Level> {
    return read(levelPath(id, "revisions", revision), { secret: secretFor(id) });
  },

  async scores(id) {
    return (await read<{ scores: ScoreEntry[] }>(levelPath(id, "scores"))).scores;
  },

  addScore(id, name, replay): Promise<Placing> {
    return read(levelPath(id, "scores"), { method: "POST", body: { name, replay } });
  },

  loadScoreReplay(id, scoreId): Promise<Replay> {
    return read(levelPath(id, "scores", scoreId, "replay"));
  },

  async removeScore(id, scoreId) {
    await call(levelPath(id, "scores", scoreId), { method: "DELETE", secret: adminSecret() });
  },
};

function levelPath(...parts: string[]): string {
  return `levels/${parts.map(encodeURIComponent).join("/")}`;
}

async function read<T>(path: string, request?: Call): Promise<T> {
  return (await call<T>(path, request)).json;
}

async function call<T>(
  path: string,
  { method, body, secret, version }: Call = {},
): Promise<{ json: T; headers: Headers }> {
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (secret) headers.set("Authorization", `Bearer ${secret}`);
  if (version) headers.set("If-Match", version);
  let response: Response;
  let json: T & { error?: { code: ErrorCode; reason: Message } };
  try {
    response = await fetch(siteUrl(`api/${path}`), {
      method,
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    json = response.status === 204 ? {} : await response.json();
  } catch {
    throw unreachable();
  }
  if (response.ok) return { json, headers: response.headers };
  // An error without a reason is a proxy's, answering for a server that is gone.
  throw json.error?.reason ? new LibraryError(json.error.code, json.error.reason) : unreachable();
}

function unreachable(): LibraryError {
  return new LibraryError("unreachable", message("server.unreachable"));
}
