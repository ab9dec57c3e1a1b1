/** Shares a level or a pack, from the editor or the player. */
import { ChevronDown, ChevronRight } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { siteForOthers } from "../../library/challenges/address.ts";
import type { Label } from "../../messages/catalogue.ts";
import { Dialog } from "../../ui/controls/dialog.tsx";
import { toastError } from "../../ui/controls/notices.tsx";
import { useAsync } from "../../ui/page/use_async.ts";
import { t } from "../../ui/words/language.ts";
import { HostDialog } from "../challenges/host_dialog.tsx";
import { FileButtons, WebPageButton } from "./file_buttons.tsx";
import { holdingHref } from "./links.ts";
import { type Shared, type Subject, type Way, waysOf } from "./ways.tsx";

interface Props extends Subject {
  onClose(): void;
  /** More buttons for the row of files. */
  children?: ComponentChildren;
}

export function ShareDialog({ onClose, children, ...subject }: Props): VNode {
  const { load, isPack, unfinished } = subject;
  const [chosen, setChosen] = useState<Label>();
  const [hosted, setHosted] = useState<Shared>();
  const site = useAsync(siteForOthers, []).value;
  const { value: holding, failure } = useAsync(async () => {
    const shared = isPack ? undefined : await load();
    return shared && "level" in shared ? await holdingHref(shared.level) ?? null : null;
  }, []);
  if (hosted) return <HostDialog {...hosted} onClose={() => setHosted(undefined)} />;

  const ways = waysOf(subject, { site, holding, failure });
  const open = chosen ?? ways[0]?.label;
  const choose = ({ label, body }: Way): void =>
    body ? setChosen(label) : void load().then(setHosted, toastError);
  return (
    <Dialog class="share-dialog" title={t("app.share")} onClose={onClose}>
      {unfinished && <p class="caution">{t("share.unfinished")}</p>}
      {!isPack && holding === null && <p class="caution">{t("share.tooLarge")}</p>}
      {ways.map((way) => (
        <Choice
          key={way.label}
          way={way}
          open={way.label === open}
          onChoose={() => choose(way)}
        />
      ))}
      <section class="files">
        <h3>{t("share.asFile")}</h3>
        {!unfinished && <p class="muted">{t("share.aboutWebPage")}</p>}
        <div class="row">
          {!unfinished && <WebPageButton load={load} />}
          <FileButtons load={load} isPack={isPack} />
          {children}
        </div>
      </section>
    </Dialog>
  );
}

function Choice({ way, open, onChoose }: { way: Way; open: boolean; onChoose(): void }): VNode {
  const { icon: Icon, label, about, body } = way;
  const Arrow = body ? ChevronDown : ChevronRight;
  const unfolded = body ? open : undefined;
  return (
    <section class={`way ${unfolded ? "open" : ""}`}>
      <button type="button" aria-expanded={unfolded} onClick={onChoose}>
        <Icon size={22} aria-hidden="true" />
        <span>
          <strong>{t(label)}</strong> <span class="muted">{t(about)}</span>
        </span>
        {!unfolded && <Arrow size={18} aria-hidden="true" />}
      </button>
      {unfolded && <div class="way-body">{body}</div>}
    </section>
  );
}
