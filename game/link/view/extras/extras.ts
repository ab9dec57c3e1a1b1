/** All that play loads only for a level with own faces, ice, brittle walls or free help. */
export { showCovers, showIced } from "./covers.ts";
export { Strip } from "./strip.tsx";
