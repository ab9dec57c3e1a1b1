/** The registry of views. */
import type { Area } from "../messages/catalogue.ts";
import { loadMessages } from "../ui/words/language.ts";
import type { View } from "../ui/view.ts";

const VIEWS: Record<string, () => Promise<{ default: View }>> = {
  link: () => import("../link/view/view.ts"),
  ricochet: () => import("../ricochet/view/view.ts"),
  blocks: () => import("../blocks/view/view.ts"),
};

const { promise, resolve: markLoaded } = Promise.withResolvers<void>();

/** Settles once there is a game to show, and so time for work in the background. */
export const firstViewLoaded: Promise<void> = promise;

/** A game's view, with its art and its messages loaded. */
export async function loadView(game: string): Promise<View> {
  const [{ default: view }] = await Promise.all([VIEWS[game](), loadMessages(game as Area)]);
  await view.ready?.();
  markLoaded();
  return view;
}
