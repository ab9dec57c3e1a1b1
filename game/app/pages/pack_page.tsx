import { Play, Trash2 } from "lucide-preact";
import type { VNode } from "preact";
import { message } from "../../core/message.ts";
import { Button } from "../../ui/controls/button.tsx";
import { t, wordingOf } from "../../ui/words/language.ts";
import { toast, toastError } from "../../ui/controls/notices.tsx";
import { go } from "../../ui/page/route.ts";
import { useAsync } from "../../ui/page/use_async.ts";
import { PackSection } from "./pack_section.tsx";
import { ListPage } from "./list_page.tsx";
import { forgetPack, keepPack, recallPack } from "../files/opened_files.ts";
import { bests } from "../progress/progress.ts";
import { exitToList, hrefs } from "../routes.ts";
import { Waiting } from "../player/waiting.tsx";

/** A pack that the player opened from a file. */
export function PackPage({ id }: { id: string }): VNode {
  const { value: pack, failure } = useAsync(() => recallPack(id), []);
  if (!pack) return <Waiting failure={failure} exit={exitToList()} />;
  const levels = pack.levels.map((level, index) => ({ level, href: hrefs.packLevel(id, index) }));
  const due = levels.find(({ href }) => !bests.value[href]) ?? levels.at(0);

  const remove = async (): Promise<void> => {
    await forgetPack(id);
    go(hrefs.home());
    toast(message("app.packRemoved"), {
      action: { label: message("app.undo"), run: () => void keepPack(pack) },
    });
  };
  return (
    <ListPage
      title={wordingOf(pack).title}
      back={hrefs.home()}
      buttons={
        <>
          <Button
            compact="narrow"
            icon={Trash2}
            label={t("app.remove")}
            onClick={() => remove().catch(toastError)}
          />
          {due && <Button kind="primary" icon={Play} label={t("app.play")} href={due.href} />}
        </>
      }
    >
      <PackSection
        title={t("app.levelCount", { count: levels.length })}
        description={[
          pack.author && t("app.by", { author: pack.author }),
          wordingOf(pack).description,
        ].filter(Boolean).join(" · ")}
        levels={levels}
      />
    </ListPage>
  );
}
