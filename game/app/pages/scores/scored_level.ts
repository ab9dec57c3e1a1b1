/** The level that a score table belongs to: a shipped, saved or daily one. */
import { partsOfDailyId } from "../../../level/daily_id.ts";
import { findDaily } from "../../daily/find_daily.ts";
import { hrefs } from "../../routes.ts";
import { findById, type Found } from "../find_level.ts";

export function findScored(id: string): Promise<Found> {
  const daily = partsOfDailyId(id);
  return daily ? findDaily(...daily) : findById(id);
}

export function hrefOfScored(id: string): string {
  const daily = partsOfDailyId(id);
  return daily ? hrefs.daily(...daily) : hrefs.level(id);
}
