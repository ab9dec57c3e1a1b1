import type { KeptSeat } from "../../../library/challenges/memory.ts";
import type { Exit } from "../../player/waiting.tsx";
import type { Following } from "../following.tsx";

/** What each screen of a player who has joined is given. */
export interface Seated extends Following {
  seat: KeptSeat;
  exit?: Exit;
}
