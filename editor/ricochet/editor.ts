import type { RicochetLevel } from "../../game/ricochet/things/things.ts";
import type { GameEditor } from "../game_editor.ts";
import { SCENE_SHORTCUTS } from "./tools/keys.ts";
import { openScene } from "./workspace.tsx";
import { RoomFields } from "./panels/room_fields.tsx";
import { levelOfShape, SHAPE_SIDE, TEMPLATES } from "./templates.ts";

const editor: GameEditor<RicochetLevel> = {
  templates: TEMPLATES,
  shape: { side: SHAPE_SIDE, toLevel: levelOfShape },
  shortcuts: SCENE_SHORTCUTS,
  open: (host) => openScene(host, RoomFields),
};

export default editor;
