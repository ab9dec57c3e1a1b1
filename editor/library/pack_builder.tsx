import { ArrowLeft, ArrowRight, CloudUpload, Download, Trash2, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { hrefs } from "../../game/app/routes.ts";
import { ShareButton } from "../../game/app/share/share_button.tsx";
import { LevelPicture } from "../../game/app/picture.tsx";
import { message } from "../../game/core/message.ts";
import { TEXT_LIMITS } from "../../game/level/schema/schema.ts";
import { Button } from "../../game/ui/controls/button.tsx";
import { TextField } from "../../game/ui/controls/fields.tsx";
import { hasServer } from "../../game/ui/page/build_info.ts";
import { gameName, t, wordingOf } from "../../game/ui/words/language.ts";
import { announce } from "../../game/ui/controls/notices.tsx";
import { Alert } from "../alert.tsx";
import { openRoute } from "../document/open_document.ts";
import { services } from "../services.ts";
import {
  EMPTY_PACK,
  type GatheredPack,
  moving,
  type PackEntry,
  puttingBack,
  removing,
} from "../storage/pack_store.ts";
import { Card } from "./card.tsx";
import { isDeleted, packUrl } from "./community/publishing.ts";
import { ExportDialog } from "./export_dialog.tsx";
import { growPack, packOf } from "./gathered_pack.ts";
import { offerRestore, useListing } from "./listing.ts";
import { PagedCards } from "./pager.tsx";

export function PackBuilder(): VNode {
  const store = services().pack;
  useEffect(() => void store.load(), []);
  const [exported, setExported] = useState<{ pack: GatheredPack; publish: boolean }>();
  const gathered = store.shown.value;
  const id = gathered.published?.id;
  // The link to a deleted pack is kept, since it may be restored.
  const found = useListing(async () => ({ deleted: id && await isDeleted(id) }), [id]).value;
  const pack = found?.deleted ? { ...gathered, published: undefined } : gathered;
  const { heading, entries, published } = pack;
  if (!entries.length && !published && !heading.title && !store.failed.value) {
    return <p class="empty-list">{t("library.noPack")}</p>;
  }
  return (
    <>
      {store.failed.value && <Alert text={t("library.packNotKept")} />}
      <div class="row pack-heading">
        {(["title", "author", "description"] as const).map((field) => (
          <TextField
            key={field}
            label={t(field === "title" ? "library.packTitle" : `editor.${field}`)}
            value={heading[field]}
            maxLength={TEXT_LIMITS[field]}
            onChange={(text) =>
              store.change((now) => ({ ...now, heading: { ...now.heading, [field]: text } }))}
          />
        ))}
      </div>
      <div class="row">
        <Button
          icon={Trash2}
          label={t("library.emptyPack")}
          disabled={!entries.length && !published}
          onClick={() => empty(pack)}
        />
        <ShareButton
          disabled={!entries.length}
          show={({ SharePack }, onClose) => (
            <SharePack
              pack={packOf(heading, entries)}
              href={published && hrefs.published(published.id)}
              onClose={onClose}
            />
          )}
        />
        <Button
          kind={hasServer() ? undefined : "primary"}
          icon={Download}
          label={t("library.exportPack")}
          disabled={!entries.length}
          onClick={() => setExported({ pack, publish: false })}
        />
        {hasServer() && (
          <Button
            kind="primary"
            icon={CloudUpload}
            label={t(published ? "community.publishChanges" : "community.publishPack")}
            disabled={!entries.length}
            onClick={() => setExported({ pack, publish: true })}
          />
        )}
      </div>
      {published && (
        <p class="note">
          {t("community.publishedAt")}{" "}
          <a href={packUrl(published.id)}>{t("community.openPublished")}</a>
        </p>
      )}
      <PagedCards
        items={entries}
        empty={t("library.noPack")}
        card={(entry, index) => (
          <EntryCard key={entry.key} entry={entry} index={index} count={entries.length} />
        )}
      />
      {exported && <ExportDialog {...exported} onClose={() => setExported(undefined)} />}
    </>
  );
}

function EntryCard(
  { entry, index, count }: { entry: PackEntry; index: number; count: number },
): VNode {
  const { key, level } = entry;
  const { pack } = services();
  function move(to: number): void {
    void pack.change(moving(key, to));
    announce(t("library.placeInPack", { number: to + 1, count }));
  }
  function remove(): void {
    void pack.change(removing(key));
    offerRestore(
      message("library.removedFromPack", { title: level.title }),
      () => growPack(puttingBack(key)),
    );
  }
  return (
    <Card
      title={wordingOf(level).title}
      picture={<LevelPicture level={level} />}
      details={[t("library.placeInPack", { number: index + 1, count }), gameName(level.game)]}
      onOpen={() => openRoute("packed", key)}
    >
      <Button
        compact="icon"
        icon={ArrowLeft}
        label={t("library.moveEarlier")}
        disabled={index === 0}
        onClick={() => move(index - 1)}
      />
      <Button
        compact="icon"
        icon={ArrowRight}
        label={t("library.moveLater")}
        disabled={index === count - 1}
        onClick={() => move(index + 1)}
      />
      <Button
        compact="icon"
        kind="danger"
        icon={X}
        label={t("library.removeFromPack")}
        onClick={remove}
      />
    </Card>
  );
}

function empty({ heading, entries, published }: GatheredPack): void {
  const keys = entries.map(({ key }) => key);
  void services().pack.change((pack) => ({
    ...removing(...keys)(pack),
    heading: EMPTY_PACK.heading,
    published: undefined,
  }));
  offerRestore(
    message("library.packEmptied"),
    () => growPack((pack) => ({ ...puttingBack(...keys)(pack), heading, published })),
  );
}
