/** Which channel a new or copied switch, gate or portal takes. */
import type { Thing } from "../../../game/ricochet/things/kinds.ts";

export type Wired = Extract<Thing, { channel: number }>;

export const CHANNELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];

const PARTNER = { switch: "gate", gate: "switch", portal: "portal" } as const;

export function isWired(thing: Thing): thing is Wired {
  return Object.hasOwn(PARTNER, thing.type);
}

/** A switch's gates, a gate's switches, or a portal's twin. */
export function partnersOf(thing: Wired, objects: Thing[]): Wired[] {
  return objects.filter(isWired).filter((other) =>
    other !== thing && other.type === PARTNER[thing.type] && other.channel === thing.channel
  );
}

/** Portals have their nine channels, and switches and gates have theirs. */
function areAkin(a: Wired, b: Wired): boolean {
  return (a.type === "portal") === (b.type === "portal");
}

/** For choice, one whose colour nothing has yet. */
function freeChannel(thing: Wired, objects: Thing[]): number | undefined {
  const unusedBy = (others: Wired[]): number | undefined =>
    CHANNELS.find((channel) => others.every((other) => other.channel !== channel));
  const wired = objects.filter(isWired);
  return unusedBy(wired) ?? unusedBy(wired.filter((other) => areAkin(other, thing)));
}

/** The first thing in the room that lacks a partner such as this. */
export function waitingFor({ type }: Wired, objects: Thing[]): Wired | undefined {
  return objects.filter(isWired).find((other) =>
    other.type === PARTNER[type] && partnersOf(other, objects).length === 0
  );
}

function nextChannel(thing: Wired, objects: Thing[]): number {
  return waitingFor(thing, objects)?.channel ?? freeChannel(thing, objects) ?? thing.channel;
}

/** Things from the palette, with the channels that they take in a room. */
export function wiredAsNew(things: Thing[], objects: Thing[]): Thing[] {
  const [first] = things;
  return things.length === 1 && isWired(first)
    ? [{ ...first, channel: nextChannel(first, objects) }]
    : wiredAsCopies(things, objects);
}

/**
 * Copies that work each other move to a free channel, if theirs is taken. A switch or a gate by
 * itself keeps its channel, as for a double door. A portal by itself cannot be a third.
 */
export function wiredAsCopies(copies: Thing[], objects: Thing[]): Thing[] {
  const result = [...copies];
  const done = new Set<Thing>();
  const room = [...objects];
  for (const copy of copies.filter(isWired)) {
    if (done.has(copy)) continue;
    const isOnLine = (other: Thing): other is Wired =>
      isWired(other) && areAkin(other, copy) && other.channel === copy.channel;
    const line = copies.filter(isOnLine);
    const taken = room.filter(isOnLine).length;
    let { channel } = copy;
    if (partnersOf(copy, copies).length > 0) {
      if (taken > 0) channel = freeChannel(copy, [...room, ...copies]) ?? channel;
    } else if (copy.type === "portal" && taken > 1) {
      channel = nextChannel(copy, [...room, ...copies.filter((other) => other.type !== "portal")]);
    }
    for (const member of line) {
      done.add(member);
      room.push(result[copies.indexOf(member)] = { ...member, channel });
    }
  }
  return result;
}
