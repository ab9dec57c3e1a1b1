import { Play, Trash2 } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import type { Pack } from "../../core/level.ts";
import { message } from "../../core/message.ts";
import { Button } from "../../ui/controls/button.tsx";
import { t, wordingOf } from "../../ui/words/language.ts";
import { toast, toastError } from "../../ui/controls/notices.tsx";
import { go } from "../../ui/page/route.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { listLevels, PackSection } from "./pack_section.tsx";
import { ListPage } from "./list_page.tsx";
import { DownloadPack } from "../files/download_pack.tsx";
import { forgetPack, keepPack, recallPack } from "../files/opened_files.ts";
import { resultOf } from "../progress/results.ts";
import { exitToList, hrefs } from "../routes.ts";
import { Waiting } from "../player/waiting.tsx";
import { ShareButton } from "../share/share_button.tsx";

/** A pack that the player opened from a file. */
export function PackPage({ id }: { id: string }): VNode {
  const remove = async (pack: Pack): Promise<void> => {
    await forgetPack(id);
    go(hrefs.home());
    toast(message("app.packRemoved"), {
      action: { label: message("app.undo"), run: () => void keepPack(pack) },
    });
  };
  return (
    <PackContents
      load={() => recallPack(id)}
      levelHref={(index) => hrefs.packLevel(id, index)}
      back={hrefs.home()}
      onRemove={(pack) => remove(pack).catch(toastError)}
    />
  );
}

interface Props {
  load(): Promise<Pack>;
  levelHref(index: number): string;
  back: string;
  /** Its address, if that works in other browsers too. */
  href?: string;
  onRemove?(pack: Pack): void;
  /** Shown above the levels. */
  children?: ComponentChildren;
}

export function PackContents({ load, levelHref, back, href, onRemove, children }: Props): VNode {
  const { value, failure } = useAsync(async () => {
    const pack = await load();
    return { pack, levels: await listLevels(pack, levelHref) };
  }, []);
  if (!value) return <Waiting failure={failure} exit={exitToList(back)} />;
  const { pack, levels } = value;
  const due = levels.find((listed) => !resultOf(listed)) ?? levels.at(0);
  return (
    <ListPage
      title={wordingOf(pack).title}
      back={back}
      buttons={
        <>
          <ShareButton
            compact="narrow"
            show={({ SharePack }, onClose) => (
              <SharePack pack={pack} href={href} onClose={onClose} />
            )}
          />
          <DownloadPack pack={pack} />
          {onRemove && (
            <Button
              compact="narrow"
              icon={Trash2}
              label={t("app.remove")}
              onClick={() => onRemove(pack)}
            />
          )}
          {due && <Button kind="primary" icon={Play} label={t("app.play")} href={due.href} />}
        </>
      }
    >
      {children}
      <PackSection pack={pack} levels={levels} />
    </ListPage>
  );
}
