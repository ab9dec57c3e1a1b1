/** Short animations laid over the game. The rules never wait for one. */
import { clamp } from "../../../core/clamp.ts";
import type { Effect } from "../../../ui/canvas/effects.ts";
import { canvasFont } from "../../../ui/canvas/palette.ts";
import { fillRounded } from "../../../ui/canvas/shapes.ts";
import { type Field, isFull, withPiece } from "../../field/field.ts";
import { cellsOf, type Piece } from "../../field/pieces.ts";
import type { BlocksEvent } from "../../state.ts";
import { colourOf } from "./art.ts";
import { boxAt, drawStack, grown, SKY_ROWS, type ThemedWell, tintPiece } from "./well.ts";

export interface BlocksEffect extends Effect<ThemedWell> {
  /** How far above its place a row of the stack is drawn, in rows. */
  lift?(y: number, progress: number): number;
  /** How far the whole field is pushed down, in rows. */
  jolt?(progress: number): number;
}

export function effectsOf(event: BlocksEvent): BlocksEffect[] {
  if (event.type === "drop" && event.rows > 0) return [trail(event.piece, event.rows)];
  if (event.type === "restart") return [crumble(event.field)];
  if (event.type !== "lock") return [];
  if (event.award.lines === 0) return [flash(event.piece)];
  const { rows } = withPiece(event.field, event.piece);
  const full = rows.flatMap(({ cells }, y) => isFull(cells) ? y : []);
  return [collapse(full), ...full.map((y) => burst(rows[y].cells, y))];
}

function trail(piece: Piece, rows: number): BlocksEffect {
  // Sorted upwards, so each column keeps its highest cell.
  const tops = new Map(cellsOf(piece).sort((a, b) => a[1] - b[1]));
  return {
    ms: 200,
    jolt: (progress) => Math.sin(progress * Math.PI) * (1 - progress) * 0.2,
    draw(context, well, progress): void {
      context.globalAlpha = 1 - progress;
      for (const [x, y] of tops) {
        const box = boxAt(well, x, y + 1, 1, rows * (1 - progress / 2));
        const fade = context.createLinearGradient(0, box.y, 0, box.y + box.height);
        fade.addColorStop(0, `${colourOf(piece.kind)}00`);
        fade.addColorStop(1, `${colourOf(piece.kind)}66`);
        fillRounded(context, box, 0, fade);
      }
    },
  };
}

function flash(piece: Piece): BlocksEffect {
  return {
    ms: 180,
    draw(context, well, progress): void {
      context.globalAlpha = 0.7 * (1 - progress);
      tintPiece(context, well, piece, "#ffffff");
    },
  };
}

/** The rows that are left sink into the gaps. `cleared` runs upwards. */
function collapse(cleared: number[]): BlocksEffect {
  return {
    ms: 220,
    lift: (y, progress) =>
      cleared.filter((row, under) => row - under <= y).length * (1 - progress ** 3),
  };
}

function burst(cells: string, y: number): BlocksEffect {
  const sparks = [...cells, ...cells].map((letter, index) => ({
    letter,
    x: index % cells.length,
    right: (Math.random() - 0.5) * 4,
    up: 1 + Math.random() * 4,
  }));
  return {
    ms: 600,
    draw(context, well, progress): void {
      const glow = Math.max(0, 1 - progress * 2.8);
      const bar = boxAt(well, 0, y + (1 - glow) / 2, well.columns, glow);
      fillRounded(context, bar, well.cell / 6, well.palette.tile);
      for (const { letter, x, right, up } of sparks) {
        const colour = letter === "#" ? well.palette.tile : colourOf(letter);
        const box = boxAt(well, x + right * progress, y + (up - 5 * progress) * progress);
        fillRounded(context, grown(box, -well.cell * (0.32 + 0.18 * progress)), 2, colour);
      }
    },
  };
}

/** The stack that cost a life sinks away, and shows the fresh one behind it. */
function crumble(field: Field): BlocksEffect {
  return {
    ms: 650,
    jolt: (progress) => Math.sin(progress * 25) * (1 - progress) * 0.15,
    draw(context, well, progress): void {
      const { x, y, width, height } = boxAt(well, 0, 0, well.columns, well.rows + SKY_ROWS);
      context.beginPath();
      context.rect(x, y, width, height);
      context.clip();
      context.globalAlpha = 1 - progress;
      drawStack(context, well, field, () => -4 * progress ** 2);
      fillRounded(context, { x, y, width, height }, 0, `${well.palette.lives}66`);
    },
  };
}

/** Words over the field, the first line large. */
export function callout(lines: string[]): BlocksEffect {
  return {
    ms: 900 + 18 * lines.join("").length,
    essential: true,
    draw(context, well, progress, calm): void {
      const { x, y, width, height } = boxAt(well, 0, 0, well.columns, well.rows);
      const size = clamp(width / 9, 22, 40);
      const pop = calm ? 1 : Math.min(1, 0.7 + progress * 4);
      context.translate(x + width / 2, y + height * 0.18 - (calm ? 0 : progress * 14));
      context.scale(pop, pop);
      Object.assign(context, {
        globalAlpha: Math.min(1, 4 * (1 - progress)),
        textAlign: "center",
        textBaseline: "middle",
        lineJoin: "round",
        lineWidth: size / 5,
        strokeStyle: well.palette.bar,
      });
      lines.forEach((line, index) => {
        const place = [0, index && size * (0.25 + 0.72 * index), Math.max(200, width)] as const;
        context.font = canvasFont(index ? size * 0.6 : size, 900);
        context.fillStyle = index ? well.palette.text : well.palette.accent;
        context.strokeText(line, ...place);
        context.fillText(line, ...place);
      });
    },
  };
}
