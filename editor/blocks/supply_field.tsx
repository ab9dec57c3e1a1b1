import { Delete } from "lucide-preact";
import type { VNode } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { KINDS } from "../../game/blocks/field/pieces.ts";
import { PieceIcon } from "../../game/blocks/view/piece_icon.tsx";
import { LIMITS } from "../../game/core/limits.ts";
import { Button, leaveKeyboardWithPage } from "../../game/ui/controls/button.tsx";
import { t } from "../../game/ui/words/language.ts";

interface Props {
  pieces: string;
  onChange(pieces: string, gesture?: object): void;
}

function lettersOf(text: string): string {
  return text.normalize("NFKC").toUpperCase().replace(/[\s,]/g, "");
}

function strangerIn(text: string): string | undefined {
  return [...lettersOf(text)].find((letter) => !KINDS.some((kind) => kind === letter));
}

/** The supply, typed as letters or put together with a button for each piece. */
export function SupplyField({ pieces, onChange }: Props): VNode {
  const id = useId();
  const gesture = useRef({});
  const [typed, setTyped] = useState<string>();
  const stranger = typed && strangerIn(typed);
  return (
    <section class="panel-section blocks-supply">
      <h2 class="caption">
        <label for={id}>{t("blocks.supply")}</label>
      </h2>
      <input
        id={id}
        type="text"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        maxLength={LIMITS.replayMoves}
        value={typed ?? pieces}
        placeholder={t("blocks.bags")}
        aria-invalid={Boolean(stranger)}
        aria-describedby={`${id}-note`}
        onFocus={() => gesture.current = {}}
        onInput={({ currentTarget: { value } }) => {
          setTyped(value);
          if (!strangerIn(value)) onChange(lettersOf(value), gesture.current);
        }}
        onBlur={() => setTyped(undefined)}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && !stranger && currentTarget.blur()}
      />
      <p id={`${id}-note`} class={stranger ? "fault" : "muted"} role="status">
        {stranger
          ? t("blocks.notAPiece", { found: stranger })
          : pieces
          ? t("blocks.pieceCount", { count: pieces.length })
          : t("blocks.supplyHelp")}
      </p>
      <div class="buttons">
        {KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            class="button"
            aria-label={t("blocks.addPiece", { kind })}
            disabled={pieces.length === LIMITS.replayMoves}
            onMouseDown={leaveKeyboardWithPage}
            onClick={() => onChange(pieces + kind)}
          >
            <PieceIcon kind={kind} />
            {kind}
          </button>
        ))}
        <Button
          compact="icon"
          icon={Delete}
          label={t("blocks.removePiece")}
          disabled={!pieces}
          onClick={() => onChange(pieces.slice(0, -1))}
        />
      </div>
    </section>
  );
}
