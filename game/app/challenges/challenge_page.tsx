import type { VNode } from "preact";
import { message, Refusal } from "../../core/message.ts";
import { hasServer } from "../../ui/page/build_info.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { loadMessages } from "../../ui/words/language.ts";
import { loadLaterStyles } from "../later_styles.ts";
import { type Exit, Waiting } from "../player/waiting.tsx";

type Screens = typeof import("./screens.tsx");

interface Props {
  /** `join`, `host`, `attempt` or `challenges`, and what follows it. */
  route: string[];
  /** Without one, a player is offered no way out of the challenge. */
  exit?: Exit;
}

/** The page of a challenge at a route. This is all of them that the first screen carries. */
export function ChallengePage({ route, exit }: Props): VNode {
  const { value: screens, failure } = useAsync(loadScreens, []);
  return screens ? screens.pageAt(route, exit) : <Waiting failure={failure} exit={exit} />;
}

async function loadScreens(): Promise<Screens> {
  if (!hasServer()) throw new Refusal(message("challenge.needsServer"));
  const words = loadMessages("challenge", "community", "result", "server", "share");
  return (await Promise.all([import("./screens.tsx"), loadLaterStyles(), words]))[0];
}
