/** Turns a level or a pack into a challenge. Import it on demand, and only where there is a server. */
import { CalendarCheck, Flag, type LucideIcon } from "lucide-preact";
import type { VNode } from "preact";
import type { Level, Pack } from "../../core/level.ts";
import { createChallenge } from "../../library/challenges/client.ts";
import type { Label } from "../../messages/catalogue.ts";
import { Button } from "../../ui/controls/button.tsx";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { Fault } from "../../ui/controls/fault.tsx";
import { siteUrl } from "../../ui/page/build_info.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { useRequest } from "../../ui/page/use_request.ts";
import { loadMessages, t } from "../../ui/words/language.ts";
import { loadLaterStyles } from "../later_styles.ts";
import { hrefs } from "../routes.ts";

type Props = ({ level: Level } | { pack: Pack }) & { onClose(): void };

const KINDS: { live: boolean; icon: LucideIcon; label: Label; about: Label }[] = [
  { live: true, icon: Flag, label: "challenge.liveRace", about: "challenge.aboutLive" },
  { live: false, icon: CalendarCheck, label: "challenge.ownTime", about: "challenge.aboutOwnTime" },
];

/** Leads on to the host's page, from the editor too. */
export function HostDialog({ onClose, ...played }: Props): VNode | null {
  const ready = useAsync(() => Promise.all([loadMessages("challenge"), loadLaterStyles()]), []);
  const { busy, failure = ready.failure, send } = useRequest();

  async function host(live: boolean): Promise<void> {
    const { code, hostKey } = await createChallenge({ ...played, live });
    onClose();
    // The key goes along for a browser that stores nothing.
    location.assign(siteUrl() + hrefs.host(code, hostKey));
  }

  if (!ready.value && !ready.failure) return null;
  return (
    <Dialog title={t("challenge.host")} onClose={onClose}>
      <p class="muted">{t("challenge.aboutHosting")}</p>
      {KINDS.map(({ live, icon, label, about }) => (
        <Button
          key={label}
          class="challenge-kind"
          icon={icon}
          label={t(label)}
          disabled={busy}
          onClick={() => send(() => host(live))}
        >
          <span class="muted">{t(about)}</span>
        </Button>
      ))}
      {busy && <progress aria-label={t("app.loading")} />}
      <Fault reason={failure} />
    </Dialog>
  );
}
