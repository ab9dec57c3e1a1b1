/**
 * Keeps a static site playable offline. Releases never mix: a page names its files by their
 * content, and a release serves offline only once every one of its files is here.
 */
import { PICTURES_FOLDER } from "../game/ui/page/picture_files.ts";

export interface Release {
  id: string;
  /** The HTML by path. It travels in this script, so no cache on the way can make it stale. */
  pages: Record<string, string>;
  /** Every other file but the built-in pictures, with its integrity hash. */
  files: Record<string, string>;
}

/** Filled in by the build. */
declare const RELEASE: Release;

/** The part of a service worker's scope in use here, since its own types clash with a page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: string, listener: (event: WorkerEvent) => void): void;
};

interface WorkerEvent {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const { id, pages, files } = RELEASE;
const { scope } = self.registration;
/** Other sites may share the origin, and its caches with it. */
const CACHE_PREFIX = `linkshot ${scope} `;
const PICTURES_CACHE = `linkshot-pictures ${scope}`;
/** A tab opened before an update goes on loading the files of its own release. */
const RELEASES_KEPT = 3;
const NETWORK_PATIENCE_MS = 3000;

self.addEventListener("install", (event) => event.waitUntil(keepRelease()));
self.addEventListener("activate", (event) => event.waitUntil(takeOver()));
self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length).replace(/[?#].*/, "");
  const page = path.replace(/(^|\/)$/, "$1index.html");
  if (Object.hasOwn(pages, page)) event.respondWith(newestPage(request, pages[page]));
  else if (Object.hasOwn(pages, `${path}/index.html`)) {
    // A page finds its files from its own address, so the slash matters.
    event.respondWith(Promise.resolve(Response.redirect(`${scope}${path}/`)));
  } else if (Object.hasOwn(files, path) || isHashed(path)) {
    event.respondWith(keptFile(request, path));
  } else if (path.startsWith(PICTURES_FOLDER)) event.respondWith(keptOnceFetched(request));
});

async function keepRelease(): Promise<void> {
  const responses = await Promise.all(
    Object.entries(files).map(async ([path, integrity]) => {
      const kept = isHashed(path) && await caches.match(scope + path, { ignoreVary: true });
      // A hashed file that the page has just loaded comes from the browser's own cache.
      const cache = isHashed(path) ? "default" : "no-cache";
      return [path, kept || await fetch(scope + path, { integrity, cache })] as const;
    }),
  );
  const cache = await caches.open(CACHE_PREFIX + id);
  await Promise.all(responses.map(([path, response]) => cache.put(scope + path, response)));
  await self.skipWaiting();
}

async function takeOver(): Promise<void> {
  const earlier = (await caches.keys())
    .filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE_PREFIX + id);
  await Promise.all(earlier.slice(0, 1 - RELEASES_KEPT).map((name) => caches.delete(name)));
  await self.clients.claim();
}

/** The host's page if it arrives in time and all of its release is here; otherwise this release's. */
async function newestPage(request: Request, html: string): Promise<Response> {
  const newest = await Promise.race([
    wholePageFromHost(request).catch(() => undefined),
    new Promise<undefined>((resolve) => setTimeout(resolve, NETWORK_PATIENCE_MS)),
  ]);
  return new Response(newest ?? html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** In mid-upload, a host has a new page before it has the files that the page names. */
async function wholePageFromHost(request: Request): Promise<string | undefined> {
  const html = await (await fetch(request, { cache: "no-cache" })).text();
  const named = html.match(/assets\/[^"]+/g);
  if (!named) return;
  const isKept = async (): Promise<boolean> =>
    (await Promise.all(named.map((path) => caches.match(scope + path, { ignoreVary: true }))))
      .every(Boolean);
  if (await isKept()) return html;
  await self.registration.update();
  const { installing } = self.registration;
  if (installing) await new Promise((resolve) => installing.onstatechange = resolve);
  return await isKept() ? html : undefined;
}

async function keptFile(request: Request, path: string): Promise<Response> {
  const cacheName = isHashed(path) ? undefined : CACHE_PREFIX + id;
  return await caches.match(scope + path, { cacheName, ignoreVary: true }) ?? fetch(request);
}

/** A file of the built-in pictures. Those of another release go when this one is first kept. */
async function keptOnceFetched(request: Request): Promise<Response> {
  const cache = await caches.open(PICTURES_CACHE);
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  // Some hosts answer with their home page for a file that they lack.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) return response;
  const folder = new URL(".", request.url).href;
  const outdated = (await cache.keys()).filter(({ url }) => !url.startsWith(folder));
  await Promise.all(outdated.map((old) => cache.delete(old)));
  // Where storage is full, the picture is still shown.
  await cache.put(request, response.clone()).catch(() => {});
  return response;
}

function isHashed(path: string): boolean {
  return path.startsWith("assets/");
}
