import { ArrowLeft, ArrowRight, Download, Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { LevelPicture } from "../../game/app/picture.tsx";
import { message } from "../../game/core/message.ts";
import { writePack } from "../../game/level/write.ts";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { TextField } from "../../game/ui/controls/fields.tsx";
import { gameName, t } from "../../game/ui/words/language.ts";
import { announce, toast, toastError } from "../../game/ui/controls/notices.tsx";
import { download } from "../../game/ui/page/user_files.ts";
import { Alert } from "../alert.tsx";
import { openSource } from "../document/open_document.ts";
import { Card } from "./card.tsx";
import {
  changePack,
  EMPTY_PACK,
  type GatheredPack,
  gatheredPack,
  loadGatheredPack,
  packNotKept,
} from "./gathered_pack.ts";
import { PagedCards } from "./pager.tsx";

type Entry = GatheredPack["entries"][number];

export function PackBuilder(): VNode {
  useEffect(() => void loadGatheredPack(), []);
  const pack = gatheredPack.value;
  const { heading, entries } = pack;
  return (
    <>
      {packNotKept.value && <Alert text={t("editor.packNotKept")} />}
      <div class="row pack-heading">
        {(["title", "author", "description"] as const).map((field) => (
          <TextField
            key={field}
            label={t(field === "title" ? "editor.packTitle" : `editor.${field}`)}
            value={heading[field]}
            maxLength={TEXT_LIMITS[field]}
            onChange={(text) =>
              changePack((now) => ({ ...now, heading: { ...now.heading, [field]: text } }))}
          />
        ))}
        <Button
          icon={Trash2}
          label={t("editor.emptyPack")}
          disabled={!entries.length}
          onClick={() => empty(pack)}
        />
        <Button
          kind="primary"
          icon={Download}
          label={t("editor.exportPack")}
          disabled={!entries.length}
          onClick={() => exportPack(pack).catch(toastError)}
        />
      </div>
      <PagedCards
        items={entries}
        empty={t("editor.noPack")}
        card={(entry, index) => (
          <EntryCard key={entry.key} entry={entry} index={index} count={entries.length} />
        )}
      />
    </>
  );
}

function EntryCard({ entry, index, count }: { entry: Entry; index: number; count: number }): VNode {
  const { level } = entry;
  function move(to: number): void {
    place(entry, to);
    announce(t("editor.placeInPack", { number: to + 1, count }));
  }
  function remove(): void {
    changePack((pack) => ({ ...pack, entries: without(pack, entry) }));
    toast(message("editor.removedFromPack", { title: level.title }), {
      action: { label: message("editor.restore"), run: () => place(entry, index) },
    });
  }
  return (
    <Card
      title={level.title}
      picture={<LevelPicture level={level} />}
      details={[t("editor.placeInPack", { number: index + 1, count }), gameName(level.game)]}
      onOpen={() => openSource({ level })}
    >
      <Button
        compact="icon"
        icon={ArrowLeft}
        label={t("editor.moveEarlier")}
        disabled={index === 0}
        onClick={() => move(index - 1)}
      />
      <Button
        compact="icon"
        icon={ArrowRight}
        label={t("editor.moveLater")}
        disabled={index === count - 1}
        onClick={() => move(index + 1)}
      />
      <Button
        compact="icon"
        kind="danger"
        icon={X}
        label={t("editor.removeFromPack")}
        onClick={remove}
      />
    </Card>
  );
}

function without({ entries }: GatheredPack, entry: Entry): Entry[] {
  return entries.filter(({ key }) => key !== entry.key);
}

function place(entry: Entry, index: number): void {
  changePack((pack) => ({ ...pack, entries: without(pack, entry).toSpliced(index, 0, entry) }));
}

function empty(before: GatheredPack): void {
  changePack(() => EMPTY_PACK);
  const run = (): void =>
    changePack((now) => ({ ...before, entries: [...before.entries, ...now.entries] }));
  toast(message("editor.packEmptied"), { action: { label: message("editor.restore"), run } });
}

async function exportPack({ heading, entries }: GatheredPack): Promise<void> {
  const title = heading.title.trim() || t("editor.untitled");
  download(
    title,
    "json",
    await writePack({ ...heading, title, levels: entries.map(({ level }) => level) }),
  );
}
