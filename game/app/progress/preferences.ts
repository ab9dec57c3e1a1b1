import type { Signal } from "@preact/signals";
import { storedSignal } from "../../ui/page/stored.ts";

/** Whether levels start without their clocks. */
export const relaxed: Signal<boolean> = storedSignal("relaxed", false);

/** The name last entered for a score table. */
export const playerName: Signal<string> = storedSignal("name", "");
