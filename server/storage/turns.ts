/** Runs `work` once all earlier work on the same subject has ended. */
export type InTurn = <T>(subject: string, work: () => Promise<T>) => Promise<T>;

export function turnTaker(): InTurn {
  const latest = new Map<string, Promise<unknown>>();
  return async (subject, work) => {
    const turn = (latest.get(subject) ?? Promise.resolve()).then(work, work);
    latest.set(subject, turn);
    try {
      return await turn;
    } finally {
      if (latest.get(subject) === turn) latest.delete(subject);
    }
  };
}
