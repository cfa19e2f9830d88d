import type { Point } from '../../../../core/formats/map-file.ts';
import { towerKindOf } from '../../../../core/games/defence/board.ts';
import { reachOf } from '../../../../core/games/defence/nearby.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { ring, traceStroke } from '../../../theme/strokes.ts';
import type { DefenceController } from '../controller.ts';
import type { BoardContext } from './context.ts';
import { drawTower } from './towers.ts';

const AT_REST = { age: 0, sinceShot: null, angle: 0, recoil: 0 };
const BRACKET = { reach: 0.52, arm: 0.18, width: 0.04 };

/** What the player is pointing at or about to do: ranges, the selection and the placement ghost. */
export function drawCursor(context: BoardContext, controller: DefenceController): void {
  const { painter, board } = context;
  const { selected, hovered, ghost } = controller;
  for (const tower of selected) {
    drawBrackets(context, tower, PALETTE.accent);
    drawRange(context, tower, tower.stats.range, PALETTE.accent, 1 / Math.sqrt(selected.length));
    const preview = controller.previewRange(tower);
    if (preview === undefined) continue;
    const dashes = traceStroke(
      { kind: 'dashed', thickness: 1, dashLength: 4, spaceLength: 4 },
      ring(tower, reachOf(board, preview)),
      0,
    );
    for (const dash of dashes) painter.line('under', dash, 0.03, PALETTE.money, 0.9);
  }
  if (hovered && !selected.includes(hovered) && !ghost)
    drawRange(context, hovered, hovered.stats.range, PALETTE.white, 0.4);

  const box = controller.box.peek();
  if (box) {
    const [x, y] = [Math.min(box.from.x, box.to.x), Math.min(box.from.y, box.to.y)];
    painter.rectangle(
      'over',
      x,
      y,
      Math.abs(box.to.x - box.from.x),
      Math.abs(box.to.y - box.from.y),
      PALETTE.accent,
      0.15,
    );
  }
  const pointer = controller.pointer.peek();
  if (pointer && !ghost && controller.byKeyboard) drawBrackets(context, pointer, PALETTE.white);
  if (!ghost) return;
  const kind = towerKindOf(board, ghost);
  const colour = ghost.refusal ? PALETTE.danger : PALETTE.accent;
  drawRange(context, ghost, kind.stats.range, colour, 1);
  drawBrackets(context, ghost, colour);
  drawTower(painter, painter.sections[kind.looks[0]], ghost, AT_REST, {
    alpha: 0.7,
    tint: ghost.refusal ? PALETTE.danger : PALETTE.white,
  });
}

/** The circle is where a creep's centre must be, so what looks in range is in range. */
function drawRange({ painter, board }: BoardContext, at: Point, range: number, colour: number, strength: number): void {
  const radius = reachOf(board, range);
  painter.circle('under', at, radius, colour, 0.09 * strength);
  painter.circleOutline('under', at, radius, 0.025, colour, 0.75 * strength);
}

function drawBrackets({ painter }: BoardContext, { x, y }: Point, colour: number): void {
  const { reach, arm, width } = BRACKET;
  for (const [across, down] of [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ] as const) {
    const corner = { x: x + across * reach, y: y + down * reach };
    painter.line(
      'over',
      [{ x: corner.x - across * arm, y: corner.y }, corner, { x: corner.x, y: corner.y - down * arm }],
      width,
      colour,
      0.95,
    );
  }
}
