/** The pages that are loaded on demand, as one script. */
export { PackPage } from "./pack_page.tsx";
export { ReplayPage } from "./replay_page.tsx";
export { ScoresPage } from "./scores/scores_page.tsx";
