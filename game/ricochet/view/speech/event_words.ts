/** What a shot does, in words. */
import { type Message, message } from "../../../core/message.ts";
import type { Body } from "../../physics/bodies.ts";
import type { RicochetEvent } from "../../rules.ts";
import { wrapAim } from "../../things/things.ts";
import { nameOf, surfaceOf } from "./room_words.ts";

const DEATHS = { bullet: "byBullet", blow: "byBlow", blast: "byBlast", fall: "byFall" } as const;
const MOST_LINES = 12;

/** Nothing for the end of an attempt, which is shown and spoken elsewhere. */
function describeEvent(event: RicochetEvent): Message | undefined {
  switch (event.type) {
    case "fire":
      return message("gunplay.fired", { degrees: wrapAim(event.aim) / 100 });
    case "throw":
      return message("gunplay.thrown", { degrees: wrapAim(event.aim) / 100 });
    case "impact":
      return message("gunplay.hits", { thing: surfaceOf(event.impact) });
    case "portal":
      return message("gunplay.passes", { channel: event.entry.channel });
    case "cut":
      return message("gunplay.cut");
    case "shatter":
      return message("gunplay.shatters");
    case "trip":
      return message("gunplay.trips", { channel: event.body.channel! });
    case "gate":
      return message(`gunplay.${event.state}`, { channel: event.body.channel! });
    case "death":
      return message(`gunplay.${DEATHS[event.by]}`, { thing: nameOf(event.body) });
    case "blast":
      return message("gunplay.blowsUp", { thing: propName(event.body) });
    case "thud":
      return message("gunplay.thuds", { thing: propName(event.body) });
    case "retry":
      return message("gunplay.reset");
    case "failed":
    case "won":
      return undefined;
    default:
      return event satisfies never;
  }
}

/** A grenade is a ball that is in no level's `objects`. */
function propName(body: Body): Message {
  return body.index < 0 ? message("ricochet.grenade") : nameOf(body);
}

/** Each thing that happened once, with a count. In a long tale, the mere knocks are left out. */
export function describeEvents(events: RicochetEvent[]): Message[] {
  const counted = new Map<string, { line: Message; count: number; knock: boolean }>();
  for (const event of events) {
    const line = describeEvent(event);
    if (!line) continue;
    const key = JSON.stringify(line);
    const count = (counted.get(key)?.count ?? 0) + 1;
    counted.set(key, { line, count, knock: event.type === "thud" || event.type === "impact" });
  }
  return [...counted.values()]
    .filter(({ knock }) => !knock || counted.size <= MOST_LINES)
    .map(({ line, count }) => count > 1 ? message("gunplay.times", { line, count }) : line);
}
