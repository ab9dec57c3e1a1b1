/** Lets a player choose one place and one tile set for every level, from pictures of them. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Message } from "../../../../core/message.ts";
import { LINK_PLACES, type LinkPlaceName } from "../../../places.ts";
import { createStage, type Draw } from "../../../../ui/canvas/stage.ts";
import { useAsync } from "../../../../ui/page/use_async.ts";
import { useId } from "../../../../ui/page/use_id.ts";
import { say, t } from "../../../../ui/words/language.ts";
import { TILE_SETS, type TileSetName } from "../../../tile_sets.ts";
import { type LookNames, preferredLooks } from "../choice.ts";
import { loadPlace, loadTileSet } from "../looks.ts";
import { placeName, tileSetName } from "../names.ts";
import { at, box } from "../../../../ui/painting/paint.ts";
import { UNITS } from "../types.ts";

/** The faces that stand for a set. */
const SAMPLES = [0, 6, 8];

export function LooksSettings(): VNode {
  const { place, tileSet } = preferredLooks.value;
  const prefer = (change: Partial<LookNames>): void => {
    preferredLooks.value = { ...preferredLooks.value, ...change };
  };
  return (
    <>
      <Choices
        legend={t("looks.place")}
        class="places"
        names={LINK_PLACES}
        chosen={place}
        nameOf={placeName}
        loadPreview={placePreview}
        onChange={(place) => prefer({ place })}
      />
      <Choices
        legend={t("looks.tileSet")}
        class="tile-sets"
        names={TILE_SETS}
        chosen={tileSet}
        nameOf={tileSetName}
        loadPreview={tileSetPreview}
        onChange={(tileSet) => prefer({ tileSet })}
      />
    </>
  );
}

interface ChoicesProps<Name> {
  legend: string;
  class: string;
  names: readonly Name[];
  chosen?: Name;
  nameOf(name: Name): Message;
  loadPreview(name: Name): Promise<Draw>;
  /** Without a name, each level has its own. */
  onChange(name?: Name): void;
}

function Choices<Name extends string>(props: ChoicesProps<Name>): VNode {
  const group = useId();
  const chosen = props.names.find((name) => name === props.chosen);
  return (
    <fieldset class={`link-looks ${props.class}`}>
      <legend class="caption">{props.legend}</legend>
      {[undefined, ...props.names].map((name) => (
        <label key={name ?? ""}>
          <input
            type="radio"
            name={group}
            checked={name === chosen}
            onChange={() => props.onChange(name)}
          />
          {name && <Preview name={name} load={props.loadPreview} />}
          <span>{name ? say(props.nameOf(name)) : t("looks.levelsOwn")}</span>
        </label>
      ))}
    </fieldset>
  );
}

function Preview<Name>({ name, load }: { name: Name; load(name: Name): Promise<Draw> }): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { value: draw } = useAsync(() => load(name), [name]);
  useLayoutEffect(() => draw && createStage(canvas.current!, draw).dispose, [draw]);
  return <canvas ref={canvas} aria-hidden="true" />;
}

async function placePreview(name: LinkPlaceName): Promise<Draw> {
  return (await loadPlace(name)).paintBackdrop;
}

async function tileSetPreview(name: TileSetName): Promise<Draw> {
  const tileSet = await loadTileSet(name, SAMPLES);
  return (pen, { width, height }) => {
    const side = (width - 6) / SAMPLES.length;
    SAMPLES.forEach((face, column) =>
      at(pen, [3 + column * side, (height - side) / 2, side / UNITS], () => {
        box(pen, "#fffaf0", [3, 3, 94, 94, 15]);
        at(pen, [13, 13, 0.74], () => tileSet.paintFace(pen, face));
      })
    );
  };
}
