import { CloudUpload, Download } from "lucide-preact";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../../game/ui/controls/button.tsx";
import { Dialog } from "../../game/ui/controls/dialog.tsx";
import { toastError } from "../../game/ui/controls/notices.tsx";
import { useAsync } from "../../game/ui/page/use_async.ts";
import { say, t } from "../../game/ui/words/language.ts";
import { openRoute } from "../document/open_document.ts";
import { downloadPack } from "../downloads.ts";
import { Pending } from "../pending.tsx";
import { services } from "../services.ts";
import type { GatheredPack } from "../storage/pack_store.ts";
import { publishPack } from "./community/publishing.ts";
import { packOf } from "./gathered_pack.ts";
import { type CheckedLevel, checkForPack } from "./pack_check.ts";

interface Props {
  pack: GatheredPack;
  /** Whether it goes to the server, and not to a file. */
  publish: boolean;
  onClose(): void;
}

/** Checks a pack's levels in turn. If none has a fault, it hands the pack over and closes. */
export function ExportDialog({ pack, publish, onClose }: Props): VNode {
  const { heading, entries } = pack;
  const [checked, setChecked] = useState<CheckedLevel[]>([]);
  const [sending, setSending] = useState(false);
  const handed = useRef(false);

  async function handOver(known: CheckedLevel[]): Promise<void> {
    if (handed.current) return;
    handed.current = true;
    setSending(true);
    try {
      const all = await Promise.all(
        entries.map(({ level }, at) => known[at] ?? checkForPack(level)),
      );
      const whole = packOf(heading, all);
      if (publish) await publishPack(whole, pack.published);
      else await downloadPack(whole);
    } finally {
      onClose();
    }
  }

  const { failure } = useAsync(async (signal) => {
    const known: CheckedLevel[] = [];
    for (const { level } of entries) {
      known.push(await checkForPack(level, (game) => services().solving.ask(game, { signal })));
      signal.throwIfAborted();
      setChecked([...known]);
    }
    if (!known.some(({ fault }) => fault)) handOver(known).catch(toastError);
  }, []);

  const faulty = checked.flatMap(({ level, fault }, at) => fault ? [{ level, fault, at }] : []);
  const count = entries.length;
  return (
    <Dialog title={t(publish ? "community.publishPack" : "library.exportPack")} onClose={onClose}>
      {failure && <Pending failure={failure} />}
      {sending && publish && <p role="status">{t("community.publishing")}</p>}
      {!failure && !sending && checked.length < count && (
        <p role="status">{t("library.checkingPack", { number: checked.length + 1, count })}</p>
      )}
      {faulty.length > 0 && (
        <section class="note" role="alert">
          <h3>{t("library.packFaults", { count: faulty.length })}</h3>
          <ul class="pack-faults">
            {faulty.map(({ level, fault, at }) => (
              <li key={at}>
                <p>
                  <strong>{at + 1}. {level.title}</strong> {say(fault)}
                </p>
                <Button
                  label={t("library.openToFix")}
                  onClick={() => openRoute("packed", entries[at].key)}
                />
              </li>
            ))}
          </ul>
          {publish && <p class="muted">{t("community.unlistedIfUnfinished")}</p>}
        </section>
      )}
      <div class="actions">
        <Button autofocus label={t(sending ? "app.close" : "editor.cancel")} onClick={onClose} />
        <Button
          icon={publish ? CloudUpload : Download}
          label={t(publish ? "community.publishAnyway" : "library.exportAnyway")}
          disabled={sending}
          onClick={() =>
            handOver(checked).catch(toastError)}
        />
      </div>
    </Dialog>
  );
}
