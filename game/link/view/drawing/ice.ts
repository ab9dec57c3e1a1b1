import { fillRounded, type Pen } from "../../../ui/canvas/shapes.ts";
import type { Size } from "../../../ui/canvas/stage.ts";
import { rimUnit } from "./cell_shape.ts";

/** Frost that grows from a corner. */
const FROST = "M2 2H40L29 8L31 14L20 13L18 21L11 19L9 32L2 41Z";

/** A block of ice over a tile. Its middle is nearly clear, so that the face can be read. */
export function paintIce(pen: Pen, cell: Size): void {
  const unit = rimUnit(cell);
  const [width, height] = [cell.width / unit, cell.height / unit];
  pen.scale(unit, unit);
  const depth = pen.createLinearGradient(0, 0, 0, height);
  depth.addColorStop(0, "#55c3ffa6");
  depth.addColorStop(0.3, "#62c6f552");
  depth.addColorStop(0.68, "#62c6f552");
  depth.addColorStop(1, "#1c8fe0c0");
  fillRounded(pen, { x: 2, y: 2, width: width - 4, height: height - 4 }, 7, depth);
  pen.save();
  pen.clip();
  pen.fillStyle = "#ffffffe6";
  pen.fill(new Path2D(FROST));
  for (let x = 42, long = true; x < width - 14; x += 13, long = !long) {
    pen.fill(new Path2D(`M${x} 4h10l-5 ${long ? 14 : 8}Z`));
  }
  pen.transform(-1, 0, 0, -1, width, height);
  pen.fill(new Path2D(FROST));
  pen.restore();
  Object.assign(pen, { strokeStyle: "#3fb2f5", lineWidth: 5 });
  pen.stroke();
}
