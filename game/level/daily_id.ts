/** The id of a daily level's score table. */
export function dailyId(game: string, date: string): string {
  return `daily.${game}.${date}`;
}

/** The game and the date in such an id, both unchecked. Nothing for any other id. */
export function partsOfDailyId(id: string): [game: string, date: string] | undefined {
  return /^daily\.([^.]*)\.(.*)/.exec(id)?.slice(1) as [string, string] | undefined;
}
