/** The challenges that this browser hosts or plays in, with the keys to them. */
import type { Signal } from "@preact/signals";
import { storedSignal } from "../../ui/page/stored.ts";
import type { Hosting, Seat } from "./challenge.ts";

export interface Listed {
  code: string;
  title: string;
  live: boolean;
  /** When it was first kept here, in milliseconds since 1970. */
  at: number;
}

export type Hosted = Listed & Hosting;

export interface KeptSeat extends Listed, Seat {
  name: string;
  /** Its player has made way for another at the same computer, and gets it back by name. */
  vacant?: boolean;
}

/** Both lists have the latest first. */
export const hosted: Signal<Hosted[]> = storedSignal("hosted", []);
export const seats: Signal<KeptSeat[]> = storedSignal("seats", []);

export function hostingOf(code: string): Hosted | undefined {
  return hosted.value.find((kept) => kept.code === code);
}

export function keepHosting(hosting: Omit<Hosted, "at">): void {
  if (hostingOf(hosting.code)?.hostKey === hosting.hostKey) return;
  const others = hosted.value.filter(({ code }) => code !== hosting.code);
  hosted.value = [{ ...hosting, at: Date.now() }, ...others];
}

export function seatAt(code: string): KeptSeat | undefined {
  return seats.value.find((seat) => seat.code === code && !seat.vacant);
}

export function keepSeat(seat: Omit<KeptSeat, "at">): KeptSeat {
  const kept = { ...seat, at: Date.now() };
  forgetSeat(seat);
  seats.value = [kept, ...seats.value];
  return kept;
}

export function forgetSeat({ code, id }: Pick<KeptSeat, "code" | "id">): void {
  seats.value = seats.value.filter((seat) => seat.code !== code || seat.id !== id);
}

export function forgetChallenge(code: string): void {
  hosted.value = hosted.value.filter((kept) => kept.code !== code);
  seats.value = seats.value.filter((kept) => kept.code !== code);
}
