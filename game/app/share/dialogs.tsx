/** The dialogs that `ShareButton` loads, and what the player's levels and packs share in them. */
import type { VNode } from "preact";
import type { Pack } from "../../core/level.ts";
import { loadShippedLevel, loadWholePack, type ShippedPack } from "../../library/shipped.ts";
import { hasServer } from "../../ui/page/build_info.ts";
import { wordingOf } from "../../ui/words/language.ts";
import type { Found } from "../pages/find_level.ts";
import { ShareDialog } from "./share_dialog.tsx";
import type { Shared } from "./ways.tsx";

export { DareDialog } from "./dare_dialog.tsx";
export { ReplyDialog } from "./reply_dialog.tsx";

interface Closing {
  onClose(): void;
}

/** `href` is the level's route, if that works in other browsers too. */
export function ShareLevel(props: Closing & { found: Found; href?: string }): VNode {
  const { found: { id, level, shipped }, href, onClose } = props;
  const load = async (): Promise<Shared> => ({
    level: (shipped && await loadShippedLevel(id!)) || level,
  });
  const hasTable = Boolean(id) && hasServer();
  return <ShareDialog {...{ load, href, hasTable, onClose }} title={wordingOf(level).title} />;
}

export function SharePack(
  { pack, href, onClose }: Closing & { pack: Pack; href?: string },
): VNode {
  const load = (): Promise<Shared> => Promise.resolve({ pack });
  return <ShareDialog {...{ load, href, onClose }} isPack title={wordingOf(pack).title} />;
}

export function ShareShippedPack({ pack, onClose }: Closing & { pack: ShippedPack }): VNode {
  const load = async (): Promise<Shared> => ({ pack: await loadWholePack(pack) });
  return <ShareDialog {...{ load, onClose }} isPack title={wordingOf(pack).title} />;
}
