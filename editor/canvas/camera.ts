export * from "../../game/ui/canvas/camera.ts";
