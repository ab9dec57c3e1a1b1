import { Delete } from "lucide-preact";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import { KINDS } from "../../game/blocks/field/pieces.ts";
import { PieceIcon } from "../../game/blocks/view/piece_icon.tsx";
import { LIMITS } from "../../game/core/limits.ts";
import { Button, leaveKeyboardWithPage } from "../../game/ui/controls/button.tsx";
import { useTyping } from "../../game/ui/controls/typing.ts";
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
  const { input, fault } = useTyping({
    label: t("blocks.supply"),
    value: pieces,
    text: pieces,
    parse: (text) =>
      strangerIn(text) || lettersOf(text).length > LIMITS.replayMoves ? undefined : lettersOf(text),
    expected(text): string {
      const found = strangerIn(text);
      return found
        ? t("blocks.notAPiece", { found })
        : t("blocks.tooManyPieces", { count: LIMITS.replayMoves });
    },
    onChange,
  });
  const count = lettersOf(input.value).length;
  return (
    <section class="panel-section blocks-supply">
      <h2 class="caption">
        <label for={id}>{t("blocks.supply")}</label>
      </h2>
      <input
        {...input}
        id={id}
        type="text"
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        placeholder={t("blocks.bags")}
        aria-describedby={`${id}-note`}
      />
      <p id={`${id}-note`} class={fault ? "fault" : "muted"} role="status">
        {fault ?? (count ? t("blocks.pieceCount", { count }) : t("blocks.supplyHelp"))}
      </p>
      <div class="buttons">
        {KINDS.map((kind) => (
          <button
            key={kind}
            type="button"
            class="button"
            data-repeats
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
          repeats
          compact="icon"
          icon={Delete}
          label={t("blocks.removePiece")}
          disabled={count === 0}
          onClick={() => onChange(pieces.slice(0, -1))}
        />
      </div>
    </section>
  );
}
