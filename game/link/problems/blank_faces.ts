import type { Problem } from "../../core/level.ts";
import { message } from "../../core/message.ts";
import { isBlank, newerFields } from "../faces.ts";
import type { LinkLevel } from "../types.ts";

/** A face of nothing but spaces, as the editor keeps a side that is yet to be filled. */
export function blankFaces(level: LinkLevel): Problem<LinkLevel>[] {
  const { faces, pairs } = newerFields(level);
  const [path, rows] = pairs.length > 0
    ? ["pairs", pairs] as const
    : ["faces", faces.map((face) => [face])] as const;
  return rows.flatMap((sides, index): Problem<LinkLevel>[] =>
    sides.some(isBlank)
      ? [{
        severity: "warning",
        path,
        message: message(`faces.${path}Blank`, { row: index + 1 }),
        items: [index],
      }]
      : []
  );
}
