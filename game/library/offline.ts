import { buildInfo, siteUrl } from "../ui/page/build_info.ts";

/**
 * On a static site, starts keeping every file for offline play. That is a large download, so call
 * it once the page has what it needs.
 */
export function enableOffline(): void {
  if (buildInfo().hosting !== "static") return;
  // Plain HTTP and private windows have no service workers, and the site works online without.
  navigator.serviceWorker?.register(siteUrl("service_worker.js")).catch(() => {});
}
