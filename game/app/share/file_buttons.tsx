import { Download, Globe } from "lucide-preact";
import type { VNode } from "preact";
import { message, Refusal } from "../../core/message.ts";
import { type Held, webPage } from "../../level/web_page.ts";
import { writeLevel, writePack } from "../../level/write.ts";
import { Button, type ButtonProps } from "../../ui/controls/button.tsx";
import { toastError } from "../../ui/controls/notices.tsx";
import { siteUrl } from "../../ui/page/build_info.ts";
import { useRequest } from "../../ui/page/use_request.ts";
import { download } from "../../ui/page/user_files.ts";
import { t } from "../../ui/words/language.ts";
import { levelPng } from "../picture.tsx";

type Load = () => Promise<Held>;

export function WebPageButton({ load, kind }: { load: Load; kind?: "primary" }): VNode {
  async function save(): Promise<void> {
    const held = await load();
    const page = new Blob([await webPage(held, siteText)], { type: "text/html" });
    download(("pack" in held ? held.pack : held.level).title, "html", page);
  }
  return <DownloadButton kind={kind} icon={Globe} label={t("share.webPage")} save={save} />;
}

/** The file that the editor opens, and of a level also a picture. */
export function FileButtons({ load, isPack }: { load: Load; isPack?: boolean }): VNode {
  async function saveFile(): Promise<void> {
    const held = await load();
    if ("pack" in held) download(held.pack.title, "json", await writePack(held.pack));
    else download(held.level.title, "json", await writeLevel(held.level));
  }
  async function savePicture(): Promise<void> {
    const held = await load();
    if ("level" in held) download(held.level.title, "png", await levelPng(held.level));
  }
  return (
    <>
      <DownloadButton label={t(isPack ? "share.packFile" : "share.levelFile")} save={saveFile} />
      {!isPack && <DownloadButton label={t("share.pictureFile")} save={savePicture} />}
    </>
  );
}

function DownloadButton({ save, ...button }: ButtonProps & { save(): Promise<void> }): VNode {
  const { busy, send } = useRequest();
  const start = (): void => send(() => save().catch(toastError));
  return <Button icon={Download} {...button} class={busy ? "busy" : undefined} onClick={start} />;
}

async function siteText(path: string): Promise<string> {
  const response = await fetch(siteUrl(path));
  if (!response.ok) throw new Refusal(message("app.offline"));
  return await response.text();
}
