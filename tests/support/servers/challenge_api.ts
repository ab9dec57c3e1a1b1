/** Hosts and plays challenges on a test's own server, over HTTP. */
import assert from "node:assert/strict";
import { bearer, call, pairsLevel, winOf } from "./api.ts";

export async function host(server, fields = {}) {
  const body = { ...!("pack" in fields) && { level: pairsLevel() }, seed: 1, ...fields };
  const { status, json } = await call(server, "POST /api/challenges", body);
  assert.equal(status, 201, json.error?.message);
  return { ...json, path: `/api/challenges/${json.code}`, key: bearer(json.hostKey) };
}

export async function join(server, { path }, name) {
  const { status, json } = await call(server, `POST ${path}/players`, { name });
  assert.equal(status, 201, json.error?.message);
  return { ...json, name, key: bearer(json.playerKey) };
}

export function attempt(server, { path }, { key }, replay = winOf(pairsLevel()), level = 0) {
  return call(server, `POST ${path}/attempts`, { level, replay }, key);
}

export function lossOf(level, seconds = 1) {
  return { format: 1, level, seed: 1, moves: [{ t: seconds * 1000, do: "end" }] };
}

export async function standings(server, { path }) {
  const { status, json } = await call(server, `GET ${path}/standings`);
  assert.equal(status, 200, json.error?.message);
  return json.players;
}

/** Resolves once the round that a status tells of has begun. */
export function countdown({ startsAt }) {
  return new Promise((resolve) => setTimeout(resolve, Date.parse(startsAt) - Date.now() + 20));
}

/** Reads a challenge's event stream. `next` skips to the first event that passes a test. */
export async function follow({ url }, { path }) {
  const response = await fetch(`${url}${path}/events`);
  assert.equal(response.headers.get("Content-Type"), "text/event-stream");
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  async function next(name?, passes = (_data) => true) {
    while (true) {
      const end = text.indexOf("\n\n");
      if (end < 0) {
        const { done, value } = await reader.read();
        if (done) return undefined;
        text += value;
        continue;
      }
      const [, event, json] = /^event: (.*)\ndata: (.*)/.exec(text.slice(0, end)) ?? [];
      text = text.slice(end + 2);
      const data = json && JSON.parse(json);
      if (event && (!name || event === name && passes(data))) return { event, data };
    }
  }
  return { next, [Symbol.asyncDispose]: () => reader.cancel().catch(() => {}) };
}
