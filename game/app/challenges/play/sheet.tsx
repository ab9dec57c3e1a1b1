import { ChevronLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { hostingOf } from "../../../library/challenges/memory.ts";
import { ActionButton } from "../../../ui/controls/action_button.tsx";
import { t } from "../../../ui/words/language.ts";
import type { Exit } from "../../player/waiting.tsx";
import { hrefs } from "../../routes.ts";
import { type Following, OfflineNote } from "../following.tsx";

/** The frame of a player's screens between games. */
export function Sheet(props: Following & { exit?: Exit; children: ComponentChildren }): VNode {
  const { code, challenge, feed, exit } = props;
  return (
    <main class="challenge-sheet">
      <header>
        {exit && <ActionButton action={exit} compact="icon" icon={ChevronLeft} />}
        <p class="caption">
          {t(challenge.live ? "challenge.liveRace" : "challenge.challenge")} · {code}
        </p>
        <h1>{challenge.title}</h1>
      </header>
      <OfflineNote feed={feed} />
      {props.children}
      {exit && hostingOf(code) && <a href={hrefs.host(code)}>{t("challenge.toHostPage")}</a>}
    </main>
  );
}
