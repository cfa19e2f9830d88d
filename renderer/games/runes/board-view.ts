import type { Point } from '../../../core/formats/map-file.ts';
import { columnOf } from '../../../core/games/runes/board.ts';
import { burningCells, isPlayersTurn } from '../../../core/games/runes/drift.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import type { Session } from '../../session/session.ts';
import type { Painter } from '../../stage/painter.ts';
import { PALETTE } from '../../theme/palette.ts';
import type { RunesController } from './controller.ts';
import { BOARD, cellCentre, RUNE_COLOURS, STONE_SIZE } from './layout.ts';

/** The share of the way that a swapped stone slides in a tick, and how fast a falling one gathers speed. */
const SLIDE = 0.7;
const GRAVITY = 0.11;

interface Motion extends Point {
  fall: number;
}

/** Draws the stones as they slide and fall, with the fire, the cursor and the hint over them. */
export class BoardView {
  private motions = new Map<number, Motion>();

  constructor(
    private readonly session: Session<Runes>,
    private readonly controller: RunesController,
  ) {}

  /** Snaps the stones to their cells in the next frame. */
  reset(): void {
    this.motions.clear();
  }

  draw(painter: Painter, elapsed: number): void {
    this.drawStones(painter, elapsed);
    this.drawGuides(painter, this.session.time);
  }

  private drawStones(painter: Painter, elapsed: number): void {
    const { stones, held, phase } = this.session.game.state;
    const known = this.motions;
    this.motions = new Map();
    stones.forEach((stone, cell) => {
      if (!stone) return;
      const home = cellCentre(cell);
      // New stones start above the board, as far up as there are new ones in their column.
      const newInColumn =
        known.size === 0 && phase !== 'clearing'
          ? 0
          : stones.filter((other, at) => other && columnOf(at) === columnOf(cell) && !known.has(other.id)).length;
      const motion = known.get(stone.id) ?? { x: home.x, y: home.y - newInColumn, fall: 0 };
      this.motions.set(stone.id, motion);
      const pointer = this.controller.pointer.peek();
      if (cell === held && pointer) Object.assign(motion, { x: BOARD.x + pointer.x, y: BOARD.y + pointer.y });
      else approach(motion, home, elapsed, phase === 'clearing');

      const [layer, size] = cell === held ? (['air', STONE_SIZE * 1.2] as const) : (['floor', STONE_SIZE] as const);
      const alpha = Math.max(0, Math.min(1, (motion.y - BOARD.y + 0.2) / 0.7));
      const { weathered, [`${stone.rune}Stone` as const]: picture } = painter.sections.RUNES;
      if (cell === held)
        painter.builtInSprite('floor', 'glow', home, 1.3, { tint: RUNE_COLOURS[stone.rune], alpha: 0.6 });
      for (const part of [picture, stone.weathered && weathered])
        if (part) painter.animation(layer, part, this.session.time, motion, size, { alpha });
    });
  }

  private drawGuides(painter: Painter, time: number): void {
    const { game } = this.session;
    const { burning } = painter.sections.RUNES;
    for (const cell of burningCells(game)) painter.animation('floor', burning, time + cell, cellCentre(cell), 1);
    const [cursor, hint] = [this.controller.cursor.peek(), this.controller.hint.peek()];
    if (cursor !== null) painter.builtInSprite('air', 'ring', cellCentre(cursor), 1.1, { tint: PALETTE.white });
    if (hint?.turn !== game.state.turn || !isPlayersTurn(game)) return;
    // A drift that began elsewhere has moved the stones that the hint was for.
    if (game.state.phase === 'drifting' && game.state.trail[0] !== hint.path[0]) return;
    // A path may pass through a cell twice, so each point is offset a little more than the last.
    const points = hint.path.map((cell, step) => ({
      x: cellCentre(cell).x + (step / hint.path.length - 0.5) * 0.36,
      y: cellCentre(cell).y + (step / hint.path.length - 0.5) * 0.24,
    }));
    painter.line('over', points, 0.11, PALETTE.black, 0.8);
    painter.line('over', points, 0.055, PALETTE.white, 1);
    const [start, runner] = [points[0], points[Math.floor(time / 6) % points.length]];
    if (start) painter.builtInSprite('air', 'ring', start, 0.7, { tint: PALETTE.accent });
    if (runner) painter.builtInSprite('air', 'spark', runner, 0.5, { tint: PALETTE.white });
  }
}

function approach(motion: Motion, home: Point, ticks: number, falls: boolean): void {
  const slid = 1 - (1 - SLIDE) ** ticks;
  motion.x += (home.x - motion.x) * slid;
  motion.fall = falls && motion.y < home.y ? motion.fall + GRAVITY * ticks : 0;
  motion.y = motion.fall > 0 ? Math.min(home.y, motion.y + motion.fall * ticks) : motion.y + (home.y - motion.y) * slid;
}
