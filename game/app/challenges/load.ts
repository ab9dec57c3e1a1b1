import { message, Refusal } from "../../core/message.ts";
import { hasServer } from "../../ui/page/build_info.ts";
import { withStylesAndWords } from "../later_styles.ts";

export async function loadChallenges(): Promise<typeof import("./screens.tsx")> {
  if (!hasServer()) throw new Refusal(message("challenge.needsServer"));
  const script = import("./screens.tsx");
  return await withStylesAndWords(script, "challenge", "community", "result", "server", "share");
}
