/** The page's language, and messages in it. A component that calls `t` follows a switch. */
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import type { Wording } from "../core/level.ts";
import { type Message, message, type ParamsArgument, Refusal } from "../core/message.ts";
import { type Areas, putInWords } from "../core/wording.ts";
import type { Area, Label, MessageKey } from "../messages/catalogue.ts";
import { storedSignal } from "./stored.ts";

/** Each language under its own name. */
export const LANGUAGES = { en: "English", zh: "简体中文", es: "Español" } as const;
export type Language = keyof typeof LANGUAGES;

const chosen = storedSignal<Language | null>("language", null);
const wanted = computed(() => chosen.value ?? browserLanguage());
const shown = signal<{ language: Language; areas: Areas }>({ language: wanted.value, areas: {} });
const requested = new Set<Area>();

export const language: ReadonlySignal<Language> = computed(() => shown.value.language);

export function chooseLanguage(next: Language): void {
  chosen.value = next;
}

/** Loads areas of the catalogue. `t` does so when it must, but then shows nothing for a moment. */
export async function loadMessages(...areas: Area[]): Promise<void> {
  for (const area of areas) requested.add(area);
  const next = wanted.peek();
  const loaded = await Promise.all([...requested].map(async (area) => {
    const module = await import(`../messages/${next}/${area}.ts`);
    return [area, module.default] as const;
  }));
  if (next !== wanted.peek()) return;
  const kept = shown.peek().language === next ? shown.peek().areas : {};
  if (loaded.every(([area]) => area in kept)) return;
  shown.value = { language: next, areas: { ...kept, ...Object.fromEntries(loaded) } };
}

export function t<K extends MessageKey>(key: K, ...params: ParamsArgument<K>): string {
  return say(message(key, ...params));
}

export function say(text: Message): string {
  requestAreasOf(text);
  return putInWords(shown.value.areas, shown.value.language, text);
}

/** The games' names are in the `app` area, so that listing them loads no game's messages. */
export function gameName(game: string): string {
  return t(`app.${game}` as Label);
}

/** What to tell the user about something that was thrown. */
export function reasonOf(error: unknown): Message {
  if (error instanceof Refusal) return error.reason;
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

function requestAreasOf({ key, params = {} }: Message): void {
  const area = key.split(".")[0] as Area;
  if (!requested.has(area)) void loadMessages(area);
  for (const param of Object.values(params)) if (typeof param === "object") requestAreasOf(param);
}

function browserLanguage(): Language {
  const codes = navigator.languages.map((tag) => tag.split("-")[0]);
  return codes.find((code): code is Language => code in LANGUAGES) ?? "en";
}

wanted.subscribe(() => void loadMessages());
effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : language.value;
});
