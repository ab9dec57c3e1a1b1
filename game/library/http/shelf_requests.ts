/** The requests that are the same for a saved level and a published pack. */
import type { Level, Pack } from "../../core/level.ts";
import { message } from "../../core/message.ts";
import { fingerprint } from "../../level/text/fingerprint.ts";
import { storedSignal } from "../../ui/page/stored.ts";
import type { Published, ShelfName } from "../community/community.ts";
import { adminSecret, editKeyOf, editKeys, keepEditKey } from "../credentials.ts";
import {
  type LevelEntry,
  type LevelPage,
  type ListQuery,
  newIdempotencyKey,
  type Saved,
} from "../library.ts";
import { hasCode, ignoreNotFound, LibraryError } from "../library_error.ts";
import { type Call, call, read } from "./requests.ts";

/**
 * The idempotency keys of the new levels whose saves have had no answer, by the levels'
 * fingerprints. They outlast the page, so that a save tried again after a reload is the same save.
 */
const unansweredCreates = storedSignal<Record<string, string>>("unansweredCreates", {});

/** A page of packs has them under `levels` too, so that one list can show either. */
export async function listOn(
  shelf: ShelfName,
  { unfinished = false, ...query }: ListQuery = {},
): Promise<LevelPage> {
  const given = Object.entries({ ...query, unfinished })
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, String(value)]);
  const page = await read<LevelPage & { packs: LevelEntry[] }>(
    `${shelf}?${new URLSearchParams(given)}`,
  );
  return { levels: page[shelf], next: page.next, broken: page.broken };
}

export async function createOn(
  shelf: ShelfName,
  body: Level | Pack,
  givenKey?: string,
): Promise<Saved> {
  const name = fingerprint(JSON.stringify(body));
  const idempotencyKey = unansweredCreates.peek()[name] ?? givenKey ?? newIdempotencyKey();
  unansweredCreates.value = { ...unansweredCreates.peek(), [name]: idempotencyKey };
  const answered = (): void => {
    const { [name]: _, ...others } = unansweredCreates.peek();
    unansweredCreates.value = others;
  };
  const request = { method: "POST", body, idempotencyKey, secret: adminSecret() };
  try {
    const { editKey, ...saved } = await read<Saved & { editKey?: string }>(shelf, request);
    if (editKey) keepEditKey(saved.id, editKey);
    answered();
    return saved;
  } catch (error) {
    if (!hasCode(error, "unreachable")) answered();
    throw error;
  }
}

export function replace(item: Published, body: Level | Pack, version: string): Promise<Saved> {
  return readAsEditor(item, [], { method: "PUT", body, version });
}

export async function remove(item: Published): Promise<void> {
  await readAsEditor(item, [], { method: "DELETE" }).catch(ignoreNotFound);
}

export async function restore(item: Published): Promise<void> {
  await readAsEditor(item, ["restore"], { method: "POST" }).catch(async (error) => {
    ignoreNotFound(error);
    // It is not in the trash, which is as it should be if it is back already.
    await call(pathOf(item));
  });
}

export async function trashOf(shelf: ShelfName): Promise<LevelEntry[]> {
  const path = shelf === "levels" ? "trash/search" : `${shelf}/trash/search`;
  const request = { method: "POST", body: { editKeys: editKeys.value }, secret: adminSecret() };
  return (await read<Record<ShelfName, LevelEntry[]>>(path, request))[shelf];
}

export async function canEdit(item: Published): Promise<boolean> {
  for (const secret of secretsFor(item)) {
    if ((await read<{ edit: boolean }>(pathOf(item, "access"), { secret })).edit) return true;
  }
  return false;
}

/** The secrets to try in turn. An edit key stops working while the admin has its level deleted. */
function secretsFor({ id }: Published): (string | undefined)[] {
  const held = [editKeyOf(id), adminSecret()].filter(Boolean);
  return held.length > 0 ? held : [undefined];
}

export function readAsEditor<T>(item: Published, parts: string[], request?: Call): Promise<T> {
  return readWith(secretsFor(item), pathOf(item, ...parts), request);
}

export async function readWith<T>(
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

export function pathOf({ shelf, id }: Published, ...parts: string[]): string {
  return [shelf, id, ...parts].map(encodeURIComponent).join("/");
}
