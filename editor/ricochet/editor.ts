import type { RicochetLevel } from "../../game/ricochet/things/things.ts";
import { type Art, loadArt } from "../../game/ricochet/view/art/art.ts";
import type { GameEditor, Workspace } from "../game_editor.ts";
import { followArt } from "../looks/follow_art.ts";
import { levelOfShape, SHAPE_SIDE, TEMPLATES } from "./templates.ts";
import { openRoom } from "./workspace.tsx";

const editor: GameEditor<RicochetLevel, Art> = {
  templates: TEMPLATES,
  shape: { side: SHAPE_SIDE, toLevel: levelOfShape },
  open(host, firstTheme): Workspace {
    const { theme, stop } = followArt(host.level, firstTheme, ["theme"], loadArt);
    // Whatever draws with this art reads the signal, and so is drawn again in a new place.
    const art: Art = {
      get place() {
        return theme.value.art.place;
      },
      get sprites() {
        return theme.value.art.sprites;
      },
    };
    const workspace = openRoom(host, { ...firstTheme, art });
    return { ...workspace, dispose: () => [stop, workspace.dispose].forEach((end) => end()) };
  },
};

export default editor;
