/** The only part of sharing that a page loads at once. */
import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Button, type ButtonProps } from "../../ui/controls/button.tsx";
import { toastError } from "../../ui/controls/notices.tsx";
import { buildInfo } from "../../ui/page/build_info.ts";
import { t } from "../../ui/words/language.ts";
import { withStylesAndWords } from "../later_styles.ts";

type Dialogs = typeof import("./dialogs.tsx");

interface Props extends Partial<ButtonProps> {
  show(dialogs: Dialogs, onClose: () => void): VNode;
}

/** Opens one of `dialogs.tsx`. A page that shows the game alone has no such button. */
export function ShareButton({ show, ...button }: Props): VNode | null {
  const [dialogs, setDialogs] = useState<Dialogs>();
  if (buildInfo().alone) return null;
  const open = (): void =>
    void withStylesAndWords(import("./dialogs.tsx"), "share").then(setDialogs, toastError);
  return (
    <>
      <Button icon={Share2} label={t("app.share")} {...button} onClick={open} />
      {dialogs && show(dialogs, () => setDialogs(undefined))}
    </>
  );
}
