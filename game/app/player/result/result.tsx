import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { CardDialog } from "./card/card_dialog.tsx";
import { ResultDialog } from "./result_dialog.tsx";
import type { ResultProps } from "./result_props.ts";

/** How a game ended: the result dialog, or the card that it offers. */
export function Result(props: ResultProps): VNode {
  const [sharing, setSharing] = useState(false);
  return sharing
    ? <CardDialog {...props} onClose={() => setSharing(false)} />
    : <ResultDialog {...props} onShare={() => setSharing(true)} />;
}
