/** The page's language, and messages in it. A component that calls `t` follows a switch. */
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Wording } from "../../core/level.ts";
import { type Message, message, type ParamsArgument, Refusal } from "../../core/message.ts";
import { type Areas, putInWords } from "../../core/wording.ts";
import type { GameName } from "../../level/games.ts";
import type { Area, Label, MessageKey } from "../../messages/catalogue.ts";
import { storedSignal } from "../page/stored.ts";

/** Each language under its own name. */
export const LANGUAGES = { en: "English", zh: "简体中文", es: "Español" } as const;
export type Language = keyof typeof LANGUAGES;

const chosen = storedSignal<Language | null>("language", null);
const wanted = computed(() => chosen.value ?? browserLanguage());
const shown = signal<{ language: Language; areas: Areas }>({ language: "en", areas: {} });
const requested = new Set<Area>();
const otherWords = new Map<string, (next: Language) => Promise<unknown>>();
/** Whether the last areas that were asked for failed to arrive. */
const cutOff = signal(false);

/** How browsers word a `fetch` or an `import` that got no answer. */
const NETWORK_FAULT = /fetch|imported module|module script|load failed/i;

export const language: ReadonlySignal<Language> = computed(() => shown.value.language);

/** Keeps the page in the chosen language from now on, also when another tab chooses. */
export function followLanguage(): void {
  wanted.subscribe(() => loadInBackground([...requested]));
  effect(() => {
    document.documentElement.lang = language.value === "zh" ? "zh-Hans" : language.value;
  });
}

/** Keeps the present language if the next one cannot be loaded. */
export async function chooseLanguage(next: Language): Promise<void> {
  const before = chosen.peek();
  chosen.value = next;
  try {
    await loadMessages();
  } catch (error) {
    chosen.value = before;
    throw error;
  }
}

/** Has words from outside the catalogue loaded before each switch. `name` keeps it to once. */
export function loadWithLanguage(name: string, load: (next: Language) => Promise<unknown>): void {
  otherWords.set(name, load);
}

/** Loads areas of the catalogue. `t` does so when it must, but then shows nothing for a moment. */
export async function loadMessages(...areas: Area[]): Promise<void> {
  for (const area of areas) requested.add(area);
  const next = wanted.peek();
  const switching = next !== language.peek();
  const needed = switching ? [...requested] : areas;
  // Without them, those words stay in English.
  const others = Promise.allSettled(
    switching ? [...otherWords.values()].map((it) => it(next)) : [],
  );
  const loaded = await Promise.all(needed.map(async (area) => {
    const module = await import(`../../messages/${next}/${area}.ts`);
    return [area, module.default] as const;
  }));
  await others;
  if (next !== wanted.peek()) return;
  const kept = shown.peek().language === next ? shown.peek().areas : {};
  if (loaded.every(([area]) => area in kept)) return;
  shown.value = { language: next, areas: { ...kept, ...Object.fromEntries(loaded) } };
}

export function t<K extends MessageKey>(key: K, ...params: ParamsArgument<K>): string {
  return say(message(key, ...params));
}

export function say(given: Message | Label): string {
  const text = typeof given === "string" ? { key: given } : given;
  const { areas, language } = shown.value;
  const missing = areasOf(text).filter((area) => !(area in areas));
  if (missing.some((area) => !requested.has(area))) loadInBackground(missing);
  // The areas that load this late hold the reasons for failures, so the greater failure is told.
  const lost = missing.length > 0 && cutOff.value;
  return putInWords(areas, language, lost ? message("app.offline") : text);
}

/** The games' names are in the `app` area, so that listing them loads no game's messages. */
export function gameName(game: string): string {
  return t(`app.${game as GameName}`);
}

/** What to tell the user about something that was thrown. */
export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
  if (error instanceof TypeError && NETWORK_FAULT.test(error.message)) {
    return message("app.offline");
  }
  return message("app.failed", { detail: error instanceof Error ? error.message : String(error) });
}

/** The title and description of a level or pack, in the page's language where it has them. */
export function wordingOf(
  item: Required<Wording> & { translations?: Record<string, Wording> },
): Required<Wording> {
  const translated = item.translations?.[language.value];
  return {
    title: translated?.title || item.title,
    description: translated?.description || item.description,
  };
}

function areasOf({ key, params = {} }: Message): Area[] {
  const inner = Object.values(params).filter((param) => typeof param === "object");
  return [key.split(".")[0] as Area, ...inner.flatMap(areasOf)];
}

/** Areas that fail to arrive are asked for again when they are next needed. */
function loadInBackground(areas: Area[]): void {
  loadMessages(...areas).then(() => cutOff.value = false, () => {
    for (const area of areas) if (!(area in shown.peek().areas)) requested.delete(area);
    cutOff.value = true;
  });
}

function browserLanguage(): Language {
  const codes = (navigator.languages ?? []).map((tag) => tag.split("-")[0]);
  return codes.find((code): code is Language => code in LANGUAGES) ?? "en";
}
