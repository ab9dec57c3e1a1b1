import { KeyRound, Lock, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { KEPT_DAYS } from "../../../library/challenges/challenge.ts";
import { closeChallenge, deleteChallenge } from "../../../library/challenges/client.ts";
import { Button } from "../../../ui/controls/button.tsx";
import { Dialog } from "../../../ui/controls/dialog.tsx";
import { redirect } from "../../../ui/page/route.ts";
import { t } from "../../../ui/words/language.ts";
import { hrefs } from "../../routes.ts";
import { SendableText } from "../../share/sendable_text.tsx";
import { Confirm, type Question } from "../confirm.tsx";
import type { HostProps } from "./hosting.ts";

/** The host's own link, closing, deleting, and how long it is all kept. */
export function Housekeeping({ code, feed, standings, hosting, site }: HostProps): VNode {
  const [question, setQuestion] = useState<Question>();
  // The page may be on a projector, so the link with the key is shown only when it is asked for.
  const [showsKey, setShowsKey] = useState(false);
  const closing: Question = {
    label: t("challenge.close"),
    text: t("challenge.aboutClosing"),
    run: () => closeChallenge(hosting).then(feed.refresh),
  };
  const deleting: Question = {
    label: t("challenge.delete"),
    text: t("challenge.aboutDeleting"),
    run: () => deleteChallenge(hosting).then(() => redirect(hrefs.challenges())),
  };
  return (
    <section class="stack">
      <div class="row">
        <Button icon={KeyRound} label={t("challenge.hostLink")} onClick={() => setShowsKey(true)} />
        {!standings.closed && (
          <Button
            icon={Lock}
            label={closing.label}
            onClick={() => setQuestion(closing)}
          />
        )}
        <Button
          kind="danger"
          icon={Trash2}
          label={deleting.label}
          onClick={() => setQuestion(deleting)}
        />
      </div>
      <p class="muted">{t("challenge.keptFor", { days: KEPT_DAYS })}</p>
      {question && <Confirm {...question} onClose={() => setQuestion(undefined)} />}
      {showsKey && (
        <Dialog title={t("challenge.hostLink")} onClose={() => setShowsKey(false)}>
          <p>{t("challenge.aboutHostLink")}</p>
          <SendableText value={site.url + hrefs.host(code, hosting.hostKey)} />
        </Dialog>
      )}
    </section>
  );
}
