import type { Reachable } from "../../../library/challenges/address.ts";
import type { Hosted } from "../../../library/challenges/memory.ts";
import type { Following } from "../following.tsx";

/** What each part of the host's page is given. */
export interface HostProps extends Following {
  hosting: Hosted;
  /** Where players reach the site. */
  site: Reachable;
}
