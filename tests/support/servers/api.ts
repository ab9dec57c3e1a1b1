/** Talks to a test's own server over HTTP. */
import assert from "node:assert/strict";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import type {
  LevelEntry,
  LevelPage,
  Placing,
  Saved,
  ScoreEntry,
} from "../../../game/library/library.ts";

interface Server {
  url: string;
  headers?: Record<string, string>;
}

export interface Answer<T> {
  status: number;
  headers: Headers;
  json: T & { error: { code: string; message: string; path?: string } };
}

/** Two pairs side by side, so that `winOf` clears it. */
export function pairsLevel(fields: Record<string, unknown> = {}): Record<string, unknown> {
  return { game: "link", title: "Pairs", timeLimit: 100, board: ["AA", "BB"], ...fields };
}

/** Wins a `pairsLevel`. The later it ends, the less it scores. */
export function winOf(level: unknown, seconds = 2): Record<string, unknown> {
  const moves = [0, 1].map((row) => ({ t: seconds * 1000, do: "match", a: [0, row], b: [1, row] }));
  return { format: 1, level, seed: 1, moves };
}

/** `line` is as in `PUT /api/levels/x`. A body that is not text or bytes goes as JSON. */
export async function call<T = Record<string, unknown>>(
  { url, headers: usual }: Server,
  line: string,
  body?: unknown,
  headers?: Record<string, string>,
): Promise<Answer<T>> {
  const [method, path] = line.split(" ");
  const raw = typeof body === "string" || body instanceof Uint8Array ||
    body instanceof ReadableStream;
  const response = await fetch(url + path, {
    method,
    headers: { ...usual, ...headers },
    body: raw ? body as BodyInit : JSON.stringify(body),
  });
  const json = JSON.parse(await response.text() || "null");
  return { status: response.status, headers: response.headers, json };
}

/** A GET with headers that `fetch` would not send as given, and a body that is not decoded. */
export function rawGet(
  { url }: Server,
  path: string,
  headers: Record<string, string>,
): Promise<{ status?: number; headers: Record<string, unknown>; body: string }> {
  return new Promise((resolve, reject) => {
    request(url, { path, headers, agent: false }, async (response) => {
      resolve({
        status: response.statusCode,
        headers: response.headers,
        body: await text(response),
      });
    }).on("error", reject).end();
  });
}

export async function publish(
  server: Server,
  level: unknown = pairsLevel(),
): Promise<Saved & { editKey?: string; path: string }> {
  const { status, json } = await call<Saved>(server, "POST /api/levels", level);
  assert.equal(status, 201, json.error?.message);
  return { ...json, path: `/api/levels/${json.id}` };
}

export async function listPage(server: Server, query = ""): Promise<LevelPage> {
  const { status, json } = await call<LevelPage>(server, `GET /api/levels?${query}`);
  assert.equal(status, 200, json.error?.message);
  return json;
}

export async function listAll(server: Server, query = ""): Promise<LevelEntry[]> {
  const entries: LevelEntry[] = [];
  for (let after: string | null = ""; after !== null;) {
    const page: LevelPage = await listPage(server, `${query}&after=${after}`);
    entries.push(...page.levels);
    after = page.next;
  }
  return entries;
}

export async function titles(server: Server, query = ""): Promise<string[]> {
  return (await listAll(server, query)).map(({ title }) => title);
}

export function assertRefused(
  { status, json }: Answer<unknown>,
  expected: number,
  code: string,
  message = /\w/,
): void {
  assert.deepEqual([status, json?.error?.code], [expected, code], json?.error?.message);
  assert.match(json.error.message, message);
}

export function bearer(secret?: string): Record<string, string> {
  return { Authorization: `Bearer ${secret}` };
}

export async function scoreNames(server: Server, path: string): Promise<string[]> {
  const { status, json } = await call<{ scores: ScoreEntry[] }>(server, `GET ${path}/scores`);
  assert.equal(status, 200, json.error?.message);
  return json.scores.map(({ name }) => name);
}

/** Sends in a win of a `pairsLevel`. */
export function sendScore(
  server: Server,
  path: string,
  name: string,
  seconds?: number,
  headers?: Record<string, string>,
): Promise<Answer<Placing>> {
  return call(
    server,
    `POST ${path}/scores`,
    { name, replay: winOf(pairsLevel(), seconds) },
    headers,
  );
}
