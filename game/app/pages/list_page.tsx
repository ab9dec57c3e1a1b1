import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Label } from "../../messages/catalogue.ts";
import { Button } from "../../ui/controls/button.tsx";
import { t } from "../../ui/words/language.ts";
import { usePageTitle } from "./page_title.ts";

interface Props {
  title: string;
  back: string;
  /** What `back` leads to, if not to the levels. */
  backLabel?: Label;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

/** The frame of the pages between home and a game. */
export function ListPage(props: Props): VNode {
  const { title, back, backLabel = "app.levelList", buttons, children } = props;
  usePageTitle(title);
  return (
    <>
      <header class="page-bar">
        <Button compact="icon" icon={ChevronLeft} label={t(backLabel)} href={back} />
        <h1 class="clipped">{title}</h1>
        <div class="row">{buttons}</div>
      </header>
      <main class="page">{children}</main>
    </>
  );
}
