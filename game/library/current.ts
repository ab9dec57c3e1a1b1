import { httpLibrary } from "./http_library.ts";
import type { Library } from "./library.ts";

export function library(): Library {
  return httpLibrary;
}
