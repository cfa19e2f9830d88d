import { signal } from '@preact/signals';
import type { Point } from '../../../core/formats/map-file.ts';
import { columnOf, COLUMNS, rowOf, ROWS } from '../../../core/games/runes/board.ts';
import { isPlayersTurn } from '../../../core/games/runes/drift.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import type { Session } from '../../session/session.ts';

/** A pointer enters a cell only this near its middle. The corners belong to no cell, which makes diagonals possible. */
const ENTRY_RADIUS = 0.56;
const SAMPLE_STEP = 0.1;

const within = (value: number, size: number): number => Math.max(0.5, Math.min(size - 0.5, value));
const cellAt = ({ x, y }: Point): number => Math.floor(y) * COLUMNS + Math.floor(x);

/** Turns drags and keys into commands that move stones. Points are in cells from the board's top left. */
export class RunesController {
  /** Where the mouse holds a stone; null when it is up, or the keyboard is in use. */
  readonly pointer = signal<Point | null>(null);
  /** The keyboard's cell; null until an arrow key is pressed. */
  readonly cursor = signal<number | null>(null);
  /** A suggested drift, and the board that it is for. */
  readonly hint = signal<{ turn: number; path: number[] } | null>(null);

  /** The cells of the picks and moves that are not yet answered. The next move starts from the last of them. */
  private readonly unanswered: number[] = [];

  constructor(private readonly session: Pick<Session<Runes>, 'game' | 'send'>) {}

  /** Neither the mouse nor the keyboard is on the board. */
  get isIdle(): boolean {
    return this.pointer.value === null && this.cursor.value === null;
  }

  press(at: Point): void {
    const { game } = this.session;
    if (!isPlayersTurn(game)) return;
    this.cursor.value = null;
    const point = (this.pointer.value = { x: within(at.x, COLUMNS), y: within(at.y, ROWS) });
    // After a pause or a load, the stone of an unfinished drift is still in hand.
    if (game.state.phase === 'drifting' && game.state.held !== null) this.moveTo(cellAt(point));
    else this.sendCell('pick', cellAt(point));
  }

  /** Follows the whole line from the last point, so that a fast drag skips no cell. */
  drag(to: Point): void {
    const from = this.pointer.value;
    if (!from) return;
    const end = (this.pointer.value = { x: within(to.x, COLUMNS), y: within(to.y, ROWS) });
    const samples = Math.ceil(Math.hypot(end.x - from.x, end.y - from.y) / SAMPLE_STEP);
    for (let sample = 1; sample <= samples; sample++) {
      const at = {
        x: from.x + ((end.x - from.x) * sample) / samples,
        y: from.y + ((end.y - from.y) * sample) / samples,
      };
      if (Math.hypot((at.x % 1) - 0.5, (at.y % 1) - 0.5) <= ENTRY_RADIUS) this.moveTo(cellAt(at));
    }
  }

  /** Puts the stone down, unless that would end a drift that is `interrupted`, as by a pause. */
  release(interrupted: boolean): void {
    const keepsStone = interrupted && this.session.game.state.phase === 'drifting';
    if (this.pointer.value && !keepsStone) this.session.send({ type: 'drop' });
    this.pointer.value = null;
  }

  nudge(across: number, down: number): void {
    const from = this.held ?? this.cursor.value ?? 0;
    this.cursor.value = cellAt({
      x: within(columnOf(from) + 0.5 + across, COLUMNS),
      y: within(rowOf(from) + 0.5 + down, ROWS),
    });
    this.moveTo(this.cursor.value);
  }

  toggle(): void {
    if (this.held === null) this.sendCell('pick', (this.cursor.value ??= 0));
    else this.session.send({ type: 'drop' });
  }

  private get held(): number | null {
    return this.unanswered.at(-1) ?? this.session.game.state.held;
  }

  private moveTo(cell: number): void {
    for (let { held } = this; held !== null && held !== cell; { held } = this) {
      const next = held + Math.sign(columnOf(cell) - columnOf(held)) + COLUMNS * Math.sign(rowOf(cell) - rowOf(held));
      this.sendCell('move', next);
      if (this.held !== next) return;
    }
  }

  private sendCell(type: 'pick' | 'move', cell: number): void {
    this.unanswered.push(cell);
    this.session.send({ type, cell }, () => this.unanswered.shift());
  }
}
