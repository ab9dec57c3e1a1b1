/** Who is ahead in a challenge. Each player counts with their best attempt at each level. */
import type {
  AttemptEntry,
  ChallengeStatus,
  LevelResult,
  Standing,
  Standings,
} from "../../game/library/challenges/challenge.ts";
import { attemptsOf } from "../storage/sql/challenges/attempts.ts";
import { get, type StoredChallenge } from "../storage/sql/challenges/challenges.ts";
import { type Player, playersOf } from "../storage/sql/challenges/players.ts";
import type { Work } from "../storage/sql/sql.ts";

export function statusOf({ starts, closed, rematch }: StoredChallenge): ChallengeStatus {
  const round = starts.length > 0 ? starts.length - 1 : null;
  return { round, startsAt: starts.at(-1) ?? null, closed, rematch, now: new Date().toISOString() };
}

export function* standingsOf(code: string): Work<Standings> {
  const challenge = yield* get(code);
  const players = rank(yield* playersOf(code), yield* attemptsOf(code), challenge.byTime);
  return { players, ...statusOf(challenge) };
}

/** Best first. Of equals, whoever got there first is ahead, and then whoever joined first. */
function rank(players: Player[], attempts: AttemptEntry[], byTime: boolean): Standing[] {
  const compare = byTime ? quickerFirst : higherFirst;
  const made = Map.groupBy(attempts, ({ player }) => player);
  return players
    .map((player) => {
      const own = made.get(player.id) ?? [];
      const best = [...Map.groupBy(own, ({ level }) => level).values()]
        .map((tries) => tries.toSorted((a, b) => compare(totalOf([a]), totalOf([b])))[0])
        .sort((a, b) => a.level - b.level);
      const levels = best.map(levelResultOf);
      const total = totalOf(byTime ? levels.map(untimedIfLost) : levels);
      const reached = Math.max(0, ...best.map(({ id }) => Number(id)));
      return { standing: { ...player, ...total, attempts: own.length, levels }, reached };
    })
    .sort((a, b) =>
      +!a.standing.attempts - +!b.standing.attempts || compare(a.standing, b.standing) ||
      a.reached - b.reached
    )
    .map(({ standing }) => standing);
}

type Total = Pick<Standing, "won" | "score" | "time">;

function higherFirst(a: Total, b: Total): number {
  return b.won - a.won || b.score - a.score || a.time - b.time;
}

/** Without a win there is no time to compare, since giving up is quick. */
function quickerFirst(a: Total, b: Total): number {
  return b.won - a.won || (a.won > 0 ? a.time - b.time : 0) || b.score - a.score;
}

function levelResultOf({ level, outcome, score, time }: AttemptEntry): LevelResult {
  return { level, outcome, score, time };
}

function untimedIfLost(result: LevelResult): LevelResult {
  return result.outcome === "won" ? result : { ...result, time: 0 };
}

function totalOf(results: LevelResult[]): Total {
  return {
    won: results.filter(({ outcome }) => outcome === "won").length,
    score: results.reduce((sum, { score }) => sum + score, 0),
    time: results.reduce((sum, { time }) => sum + time, 0),
  };
}
