import { CalendarCheck, Flag } from "lucide-preact";
import type { VNode } from "preact";
import { hosted, type Listed, seats } from "../../library/challenges/memory.ts";
import { formatDate } from "../../ui/words/format.ts";
import { t } from "../../ui/words/language.ts";
import { ListPage } from "../pages/list_page.tsx";
import { hrefs } from "../routes.ts";
import { CodeForm } from "./code_form.tsx";

/** The challenges that this browser hosts or plays in. */
export function ChallengeList(): VNode {
  const joined = seats.value.filter(({ vacant }) => !vacant);
  return (
    <ListPage title={t("app.yourChallenges")} back={hrefs.home()} buttons={null}>
      <CodeForm />
      <Shelf title={t("challenge.youHost")} entries={hosted.value} hrefOf={hrefs.host} />
      {hosted.value.length === 0 && <p class="muted">{t("challenge.noneHosted")}</p>}
      <Shelf title={t("challenge.youPlay")} entries={joined} hrefOf={hrefs.join} />
    </ListPage>
  );
}

function Shelf(
  { title, entries, hrefOf }: { title: string; entries: Listed[]; hrefOf(code: string): string },
): VNode | null {
  if (entries.length === 0) return null;
  return (
    <section class="stack">
      <h2>{title}</h2>
      <ul class="challenge-list">
        {entries.map(({ code, title, live, at }) => (
          <li key={code}>
            <a href={hrefOf(code)}>
              {live ? <Flag /> : <CalendarCheck />}
              <strong class="clipped">{title}</strong>
              <span class="code">{code}</span>
              <span class="muted">
                {t(live ? "challenge.liveRace" : "challenge.ownTime")} · {formatDate(at)}
              </span>
            </a>
          </li>
        ))}
      </ul>
    </section>
  );
}
