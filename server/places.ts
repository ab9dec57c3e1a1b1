/** Where the server's other parts are in a checkout. The archive has `bundle/packaged_places.ts`. */
export { cachedSite as siteFolder } from "./bundle/cache.ts";

export const SCORE_WORKER: URL = new URL("./scores/score_worker.ts", import.meta.url);
export const VERDICT_WORKER: URL = new URL("./verdicts/verdict_worker.ts", import.meta.url);
