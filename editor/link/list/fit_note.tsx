import { Scaling } from "lucide-preact";
import type { VNode } from "preact";
import { message } from "../../../game/core/message.ts";
import { countTiles } from "../../../game/link/board/marks.ts";
import type { LinkLevel } from "../../../game/link/types.ts";
import { Button } from "../../../game/ui/controls/button.tsx";
import { t } from "../../../game/ui/words/language.ts";
import type { EditorHost } from "../../game_editor.ts";
import { fitChanges, rowsOnBoard } from "./fitting.ts";
import { listFieldOf, rowsOf } from "./rows.ts";

interface FitNoteProps {
  host: EditorHost<LinkLevel>;
  onlyIfShort?: boolean;
}

/** How the board suits the list, with the button that makes it fit. */
export function FitNote({ host, onlyIfShort }: FitNoteProps): VNode | null {
  const level = host.level.value;
  const field = listFieldOf(level);
  if (!field) return null;
  const [held, count] = [rowsOnBoard(level), rowsOf(level).length];
  if (onlyIfShort && held === count) return null;
  const changes = fitChanges(level);
  const tiles = message("grid.tiles", { count: countTiles(level.board) });
  return (
    <div class={`fit-note ${held < count ? "short" : ""}`}>
      <p role="status">
        {held < count
          ? t(`faces.${field}Short`, { held, total: count })
          : t("faces.onBoard", { list: message(`faces.${field}Count`, { count }), tiles })}
      </p>
      {changes && (
        <Button
          icon={Scaling}
          label={t("faces.fit")}
          onClick={() => host.edit(changes)}
        />
      )}
    </div>
  );
}
