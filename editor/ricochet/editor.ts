import type { RicochetLevel } from "../../game/ricochet/things/things.ts";
import type { Art } from "../../game/ricochet/view/art/figures.ts";
import type { GameEditor } from "../game_editor.ts";
import { levelOfShape, SHAPE_SIDE, TEMPLATES } from "./templates.ts";
import { openRoom } from "./workspace.tsx";

const editor: GameEditor<RicochetLevel, Art> = {
  templates: TEMPLATES,
  shape: { side: SHAPE_SIDE, toLevel: levelOfShape },
  open: openRoom,
};

export default editor;
