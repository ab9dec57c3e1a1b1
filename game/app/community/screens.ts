/** All that shows saved levels and published packs. It loads on demand, as one script. */
export { findInPublished } from "./find_published.ts";
export { LibraryPage } from "./library_page.tsx";
export { PublishedPackPage } from "./published_pack_page.tsx";
export { Shelf } from "./shelf.tsx";
