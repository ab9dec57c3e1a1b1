import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { joinChallenge } from "../../../library/challenges/client.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Fault } from "../../../ui/controls/fault.tsx";
import { mayTakeFocus } from "../../../ui/input/pane.tsx";
import { go } from "../../../ui/page/route.ts";
import { useRequest } from "../../../ui/page/use_request.ts";
import { t } from "../../../ui/words/language.ts";
import { DareNote } from "../../ghost/against_ghost.tsx";
import { useChallengeGhost } from "../../ghost/use_challenge_ghost.ts";
import { NameField } from "../../player/result/name_field.tsx";
import type { Exit } from "../../player/waiting.tsx";
import { playerName } from "../../progress/preferences.ts";
import { hrefs } from "../../routes.ts";
import type { Following } from "../following.tsx";
import { standingOf } from "../places.ts";
import { StandingsTable } from "../standings_table.tsx";
import { Sheet } from "./sheet.tsx";

export function NameForm(props: Following & { exit?: Exit; removed: boolean }): VNode {
  const { code, challenge, feed, standings } = props;
  const { busy, failure, submit } = useRequest();
  const ghost = useChallengeGhost(challenge, 0).value;
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    const input = mayTakeFocus() ? form.current?.querySelector("input") : undefined;
    input?.select();
    input?.focus();
  }, [failure]);

  async function join(): Promise<void> {
    const seat = await joinChallenge({ ...challenge, code }, playerName.value.trim());
    const isNew = !standingOf(standings, seat.id)?.attempts;
    if (!challenge.live && isNew) go(hrefs.join(code, 0));
    void feed.refresh();
  }

  if (standings.closed) {
    return (
      <Sheet {...props}>
        <p class="challenge-note">{t("challenge.isClosed")}</p>
        <StandingsTable players={standings.players} levels={challenge.levels.length} />
      </Sheet>
    );
  }
  return (
    <Sheet {...props}>
      {props.removed && <p class="challenge-note" role="alert">{t("challenge.youWereRemoved")}</p>}
      {ghost && <DareNote ghost={ghost} />}
      <form
        ref={form}
        class="name-form"
        onSubmit={submit(join)}
      >
        <NameField required />
        <Fault reason={failure} />
        <Button
          submit
          class="large"
          kind="primary"
          icon={Play}
          label={t("app.join")}
          disabled={busy}
        />
        <p class="muted">{t("challenge.whoSeesName")}</p>
      </form>
    </Sheet>
  );
}
