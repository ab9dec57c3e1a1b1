/** Turns a finished game into a link that dares a friend. */
import type { Message } from "../../core/message.ts";
import { recordProof, recordReplay } from "../../core/replay.ts";
import type { Run } from "../../core/run.ts";
import { siteForOthers } from "../../library/challenges/address.ts";
import {
  createChallenge,
  deleteChallenge,
  joinChallenge,
  sendAttempt,
} from "../../library/challenges/client.ts";
import { hasServer } from "../../ui/page/build_info.ts";
import { hrefs } from "../routes.ts";
import { dareHref } from "./links.ts";

export interface SentDare {
  /** Absent if the dare is too large for a link. */
  url?: string;
  /** Says that other devices cannot open it. */
  fault?: Message;
  /** Of the challenge, where a server keeps the dare. */
  code?: string;
}

/** Uses a server that others can reach. Without one, or if it refuses, the link holds it all. */
export async function sendDare(run: Run, name: string): Promise<SentDare> {
  const { url, fault } = await siteForOthers();
  const code = hasServer() && !fault ? await hostDare(run, name).catch(() => {}) : undefined;
  if (code) return { url: url + hrefs.join(code), code };
  const href = await dareHref({
    level: run.state.level,
    games: [{ name, proof: recordProof(run) }],
  });
  return { url: href && url + href, fault };
}

async function hostDare(run: Run, name: string): Promise<string> {
  const { level } = run.state;
  const hosting = await createChallenge({ level, seed: run.setup.seed, dare: true });
  try {
    const seat = await joinChallenge({ code: hosting.code, title: level.title, live: false }, name);
    await sendAttempt(seat, 0, recordReplay(run));
    return hosting.code;
  } catch (error) {
    // A dare without its ghost is of no use to anybody.
    deleteChallenge(hosting).catch(() => {});
    throw error;
  }
}
