import type { VNode } from "preact";
import { GAME_NAMES } from "../../level/games.ts";
import { type Sort, SORTS } from "../../library/community/community.ts";
import type { Label } from "../../messages/catalogue.ts";
import { SelectField } from "../../ui/controls/fields.tsx";
import { hasServer } from "../../ui/page/build_info.ts";
import { gameName, say, t } from "../../ui/words/language.ts";
import { type Browsing, CHOICES, type Narrowing, NARROWINGS } from "./browsing.ts";

interface Props {
  browsing: Browsing;
  onChange(changes: Partial<Browsing>): void;
}

export function LibraryFilters({ browsing, onChange }: Props): VNode {
  const any = { value: "", label: t("community.any") };
  return (
    <div class="library-filters" role="search">
      <input
        type="search"
        aria-label={t("app.search")}
        placeholder={t("community.searchHint")}
        maxLength={200}
        value={browsing.q}
        onInput={({ currentTarget }) => onChange({ q: currentTarget.value })}
      />
      <SelectField
        label={t("community.game")}
        value={browsing.game}
        options={[any, ...GAME_NAMES.map((value) => ({ value, label: gameName(value) }))]}
        onChange={(game) => onChange({ game })}
      />
      {hasServer() && (
        <>
          <SelectField
            label={t("community.sort")}
            value={browsing.sort}
            options={(Object.keys(SORTS) as Sort[]).map((value) => ({
              value,
              label: t(`community.${value}First`),
            }))}
            onChange={(sort) => onChange({ sort })}
          />
          {NARROWINGS.map((name) => (
            <SelectField
              key={name}
              label={t(`community.${name}`)}
              value={browsing[name]}
              options={[
                any,
                ...choicesOf(name).map((value) => ({ value, label: say(labelOf(value)) })),
              ]}
              onChange={(value) => onChange({ [name]: value })}
            />
          ))}
        </>
      )}
    </div>
  );
}

type Choice = { [N in Narrowing]: keyof typeof CHOICES[N] }[Narrowing];

function choicesOf(name: Narrowing): Choice[] {
  return Object.keys(CHOICES[name]) as Choice[];
}

function labelOf(choice: Choice): Label {
  return choice === "unwinnable" ? "app.unwinnable" : `community.${choice}`;
}
