import { ZoomIn } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../game/ui/controls/button.tsx";
import {
  type Crop,
  encodePhoto,
  middleSquare,
  type Photo,
} from "../../../game/ui/pictures/photo.ts";
import { t } from "../../../game/ui/words/language.ts";
import { ARROWS } from "../../grid/tools/actions.ts";
import { MAX_ZOOM, shifted, zoomed, zoomOf } from "./crop.ts";

interface CropperProps {
  photo: Photo;
  onDone(picture: string): void;
}

/** A photo with a square to move over it. */
export function Cropper({ photo, onDone }: CropperProps): VNode {
  const area = useRef<HTMLDivElement>(null);
  const [crop, setCrop] = useState(() => middleSquare(photo));
  const fingers = useRef(new Map<number, PointerEvent>()).current;
  const { width, height } = photo;
  useLayoutEffect(() => {
    area.current!.prepend(photo);
    area.current!.focus();
    return () => photo.remove();
  }, [photo]);

  const finish = (part: Crop): void => onDone(encodePhoto(photo, part));
  const shift = (across: number, down: number): void =>
    setCrop((crop) => shifted(photo, crop, across, down));
  const zoomBy = (factor: number): void =>
    setCrop((crop) => zoomed(photo, crop, zoomOf(photo, crop) * factor));

  function onPointerMove(now: PointerEvent): void {
    const before = fingers.get(now.pointerId);
    if (!before) return;
    fingers.set(now.pointerId, now);
    const other = [...fingers.values()].find((finger) => finger !== now);
    const scale = width / area.current!.clientWidth;
    // Two fingers hold the square by its corners.
    if (other) zoomBy(distance(before, other) / distance(now, other));
    else shift((now.clientX - before.clientX) * scale, (now.clientY - before.clientY) * scale);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const [arrow, step] = [ARROWS[event.key], crop.width / 20];
    if (arrow) shift(arrow[0] * step, arrow[1] * step);
    else if ("+=-".includes(event.key)) zoomBy(event.key === "-" ? 1 / 1.1 : 1.1);
    else if (event.key === "Enter") finish(crop);
    else return;
    event.preventDefault();
  }

  const percent = (part: number, whole: number): string => `${100 * part / whole}%`;
  return (
    <>
      <div
        ref={area}
        class="cropper"
        role="application"
        aria-label={t("faces.cropArea")}
        tabIndex={0}
        style={{ "--shape": width / height }}
        onPointerDown={(event) => {
          area.current!.setPointerCapture(event.pointerId);
          fingers.set(event.pointerId, event);
        }}
        onPointerMove={onPointerMove}
        onLostPointerCapture={({ pointerId }) => fingers.delete(pointerId)}
        onWheel={(event) => {
          event.preventDefault();
          zoomBy(event.deltaY < 0 ? 1.1 : 1 / 1.1);
        }}
        onKeyDown={onKeyDown}
      >
        <div
          class="square"
          style={{
            left: percent(crop.x, width),
            top: percent(crop.y, height),
            width: percent(crop.width, width),
            height: percent(crop.height, height),
          }}
        />
      </div>
      <label class="crop-zoom">
        <ZoomIn size={18} aria-hidden="true" />
        <input
          type="range"
          aria-label={t("faces.zoom")}
          min={1}
          max={MAX_ZOOM}
          step={0.05}
          value={zoomOf(photo, crop)}
          onInput={({ currentTarget }) => setCrop(zoomed(photo, crop, currentTarget.valueAsNumber))}
        />
      </label>
      <div class="actions">
        {width !== height && (
          <Button
            label={t("faces.useWhole")}
            onClick={() => finish({ x: 0, y: 0, width, height })}
          />
        )}
        <Button kind="primary" label={t("faces.useSquare")} onClick={() => finish(crop)} />
      </div>
    </>
  );
}

function distance(a: PointerEvent, b: PointerEvent): number {
  return Math.max(1, Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY));
}
