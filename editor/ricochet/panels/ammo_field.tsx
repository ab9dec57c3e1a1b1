import { Bomb } from "lucide-preact";
import type { VNode } from "preact";
import { ammoOf } from "../../../game/ricochet/things/ammo.ts";
import type { RicochetLevel } from "../../../game/ricochet/things/things.ts";
import { Button } from "../../../game/ui/controls/button.tsx";
import { t } from "../../../game/ui/words/language.ts";
import type { EditorHost } from "../../game_editor.ts";
import { loadedWith } from "../model/ammo.ts";

/** A button for each shot, in firing order, that makes it a grenade or a bullet again. */
export function AmmoField({ host }: { host: EditorHost<RicochetLevel> }): VNode {
  function swap(shot: number): void {
    const ammo = ammoOf(host.level.peek());
    host.edit(loadedWith(ammo.with(shot, ammo[shot] === "bullet" ? "grenade" : "bullet")));
  }
  return (
    <div class="chips" role="group" aria-label={t("room.grenades")}>
      <p>{t("room.grenades")}</p>
      {ammoOf(host.level.value).map((round, shot) => (
        <Button
          key={shot}
          compact="icon"
          repeats
          icon={round === "grenade" ? Bomb : undefined}
          label={t("room.shotIsGrenade", { shot: shot + 1 })}
          pressed={round === "grenade"}
          onClick={() => swap(shot)}
        >
          {round === "bullet" && <span aria-hidden="true">{shot + 1}</span>}
        </Button>
      ))}
    </div>
  );
}
