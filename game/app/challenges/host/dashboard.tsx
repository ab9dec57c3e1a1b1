/** The host's page, which fills in as people play. */
import { Download, UserX } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { siteForOthers } from "../../../library/challenges/address.ts";
import type { Standing } from "../../../library/challenges/challenge.ts";
import { loadSheet, removePlayer } from "../../../library/challenges/client.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { toastError } from "../../../ui/controls/notices.tsx";
import { useAsync, useLatest } from "../../../ui/page/use_async.ts";
import { download } from "../../../ui/page/user_files.ts";
import { t } from "../../../ui/words/language.ts";
import { ListPage } from "../../pages/list_page.tsx";
import { Waiting } from "../../player/waiting.tsx";
import { hrefs } from "../../routes.ts";
import { Confirm, type Question } from "../confirm.tsx";
import { OfflineNote } from "../following.tsx";
import { StandingsTable } from "../standings_table.tsx";
import type { HostProps } from "./hosting.ts";
import { Housekeeping } from "./housekeeping.tsx";
import { Invitation } from "./invitation.tsx";
import { Projector, useProjector } from "./projector.tsx";
import { RacePanel } from "./race_panel.tsx";
import { AttemptsAndMisses } from "./results.tsx";

export function Dashboard(given: Omit<HostProps, "site">): VNode {
  const { code, challenge, feed, standings, hosting } = given;
  // It is asked again when the server comes back, which may be because it now listens on the LAN.
  const site = useLatest(useAsync(siteForOthers, [feed.connection.value]).value);
  const projector = useProjector();
  if (!site) return <Waiting />;
  const props = { ...given, site };
  if (projector.on) return <Projector {...props} onClose={projector.close} />;

  const saveSheet = (): unknown =>
    loadSheet(hosting).then(
      (sheet) => download(`${challenge.title} ${code}`, "csv", sheet),
      toastError,
    );
  return (
    <ListPage
      title={challenge.title}
      back={hrefs.challenges()}
      backLabel="app.yourChallenges"
      buttons={
        <Button
          compact="narrow"
          icon={Download}
          label={t("challenge.downloadSheet")}
          disabled={standings.players.every(({ attempts }) => attempts === 0)}
          onClick={saveSheet}
        />
      }
    >
      <div class="host-page">
        <OfflineNote feed={feed} />
        {challenge.live && (
          <section class="host-panel">
            <RacePanel {...props} />
          </section>
        )}
        <Invitation {...props} onProject={projector.open} />
        <Players {...props} />
        <AttemptsAndMisses {...props} />
        <Housekeeping {...props} />
      </div>
    </ListPage>
  );
}

function Players(
  { challenge: { levels }, feed, standings: { players }, hosting }: HostProps,
): VNode {
  const [question, setQuestion] = useState<Question>();
  const finished = players.filter(({ won }) => won === levels.length).length;
  const removal = ({ id, name }: Standing): Question => ({
    label: t("challenge.removeName", { name }),
    text: t("challenge.aboutRemoving"),
    run: () => removePlayer(hosting, id).then(feed.refresh),
  });
  return (
    <section class="host-panel">
      <h2>{t("challenge.players")}</h2>
      <p class="muted" role="status">
        {players.length > 0
          ? t("challenge.tally", { joined: players.length, finished })
          : t("challenge.nobodyYet")}
      </p>
      {players.length > 0 && (
        <StandingsTable
          players={players}
          levels={levels.length}
          action={(player) => (
            <Button
              kind="quiet"
              compact="icon"
              icon={UserX}
              label={removal(player).label}
              onClick={() => setQuestion(removal(player))}
            />
          )}
        />
      )}
      {question && <Confirm {...question} onClose={() => setQuestion(undefined)} />}
    </section>
  );
}
