/** Who stands where, worked out from the standings. */
import type {
  LevelResult,
  Progress,
  Standing,
  Standings,
} from "../../library/challenges/challenge.ts";

/** A player in the round that is being raced. */
export interface Lane {
  id: string;
  name: string;
  /** From 0 to 1. */
  progress: number;
  score: number;
  /** Set once the round is won. */
  time?: number;
}

export function standingOf({ players }: Standings, id: string): Standing | undefined {
  return players.find((player) => player.id === id);
}

export function winAt(player: Standing | undefined, level: number): LevelResult | undefined {
  return player?.levels.find((result) => result.level === level && result.outcome === "won");
}

/** Winners by their time, then the rest by how far they have come. */
export function lanesOf(
  { players, round }: Standings,
  reports: Record<string, Progress | undefined>,
): Lane[] {
  const lanes = players.map((player): Lane => {
    const { id, name } = player;
    const best = player.levels.find(({ level }) => level === round);
    if (best?.outcome === "won") {
      return { id, name, progress: 1, score: best.score, time: best.time };
    }
    const report = reports[id]?.level === round ? reports[id] : undefined;
    const score = Math.max(report?.score ?? 0, best?.score ?? 0);
    return { id, name, progress: report?.progress ?? 0, score };
  });
  const never = Number.MAX_SAFE_INTEGER;
  return lanes.sort((a, b) =>
    (a.time ?? never) - (b.time ?? never) || b.progress - a.progress || b.score - a.score
  );
}

/** The best three. Where nobody has won, as in a game without a goal, points decide. */
export function podiumOf({ players }: Standings): Standing[] {
  const winners = players.filter(({ won }) => won > 0);
  return (winners.length > 0 ? winners : players.filter(({ score }) => score > 0)).slice(0, 3);
}
