import type { Audience } from "../../challenges/audience.ts";
import type { ScoreChecker } from "../../scores/score_checker.ts";
import type { Served, Storage } from "../../storage/storage.ts";
import type { Access } from "../guards/access.ts";
import type { Allowances } from "../guards/allowances.ts";

/** What the routes of the API work with. */
export interface ApiParts {
  storage: Storage;
  /** The levels that come with Linkshot, by id. */
  shipped: ReadonlyMap<string, Served>;
  checker: ScoreChecker;
  audience: Audience;
  access: Access;
  allowances: Allowances;
}
