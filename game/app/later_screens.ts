/** The screens that a first game does not need. They load on demand, as one script. */
export { PackPage } from "./pages/pack_page.tsx";
export { ReplayPage } from "./pages/replay_page.tsx";
export { ScoresPage } from "./pages/scores/scores_page.tsx";
export { Watch } from "./player/watch.tsx";
