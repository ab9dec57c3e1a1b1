/** The screens that a first game does not need in order to start. They load on demand, as one script. */
export { PackPage } from "./pages/pack_page.tsx";
export { ReplayPage } from "./pages/replay_page.tsx";
export { ScoresPage } from "./pages/scores/scores_page.tsx";
export { Detour } from "./player/result/detour.tsx";
export { Result } from "./player/result/result.tsx";
