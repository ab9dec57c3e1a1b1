/** The pages of challenges. They load on demand, as one script. */
import type { VNode } from "preact";
import { plainCode } from "../../library/challenges/challenge.ts";
import type { Exit } from "../player/waiting.tsx";
import { AttemptPage, HostPage } from "./host/host_page.tsx";
import { ChallengeList } from "./list_page.tsx";
import { JoinPage } from "./play/join_page.tsx";

/**
 * The route starts with `join`, `host`, `attempt` or `challenges`. A page lasts until the challenge's
 * code changes, so the next level needs no network.
 */
export function pageAt([name, typed = "", detail]: string[], exit?: Exit): VNode {
  const code = plainCode(typed);
  if (!code) return <ChallengeList />;
  if (name === "host") return <HostPage key={code} code={code} givenKey={detail} />;
  if (name === "attempt") return <AttemptPage key={detail} code={code} id={detail} />;
  return <JoinPage key={code} code={code} level={Number(detail) - 1} exit={exit} />;
}
