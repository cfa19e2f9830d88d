import type { Point } from '../../../core/formats/map-file.ts';
import { loopFrame } from '../../../core/formats/theme/playback.ts';
import { columnOf, rowOf } from '../../../core/games/runes/board.ts';
import { burningCells } from '../../../core/games/runes/drift.ts';
import { foesOf, livingFoes } from '../../../core/games/runes/fight.ts';
import type { RunesEvent } from '../../../core/games/runes/model.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import { PACE, TICK_MS } from '../../../core/games/runes/turn.ts';
import { settings, skin } from '../../host/store.ts';
import { easeOut, Effects, lasting } from '../../play/effects.ts';
import { flare, floating, playedOnce, ripple, sparks } from '../../play/flourishes.ts';
import type { Match } from '../../play/match.ts';
import type { Painter } from '../../play/painter.ts';
import { PALETTE } from '../../theme/palette.ts';
import { compact } from '../../ui/format.ts';
import type { Hand } from './hand.ts';
import { BOARD, cardBox, cellCentre, centreOf, foeBox, HEALTH_BAR, RUNE_COLOURS, SCENE } from './layout.ts';

const STONE_SIZE = 0.94;
/** The share of the way that a swapped stone slides in a tick, and how fast a falling one gathers speed. */
const SLIDE = 0.7;
const GRAVITY = 0.11;
const [FLASH_TICKS, LUNGE_TICKS, HALO_TICKS] = [4, 8, 13];

interface Motion extends Point {
  fall: number;
}

/** Draws the stones, the enemies and what passes between them. */
export class BattleView {
  private readonly effects = new Effects<{ painter: Painter }>();
  private motions = new Map<number, Motion>();
  private readonly hitAt = new Map<number, number>();
  private readonly struckAt = new Map<number, number>();
  private drawn: { time: number; game: Runes } | undefined;

  constructor(
    private readonly match: Match<Runes>,
    private readonly hand: Hand,
  ) {}

  draw(painter: Painter, element: Element, elapsedMs: number): void {
    const { time, game } = this.match;
    // After a rewind or a seek, stones are simply where they are.
    if (game !== this.drawn?.game) for (const memory of [this.motions, this.hitAt, this.struckAt]) memory.clear();
    const elapsed = Math.max(0, time - (this.drawn?.time ?? time));
    this.drawn = { time, game };
    painter.over(element, SCENE.width);
    this.drawFoes(painter, time);
    this.drawStones(painter, elapsed);
    this.drawGuides(painter, time);
    this.effects.draw({ painter }, { game: elapsed, real: elapsedMs / TICK_MS });
  }

  private foeCentre(index: number): Point {
    return centreOf(foeBox(index, this.match.game.state.foes.length));
  }

  private foeSize(): number {
    return foeBox(0, this.match.game.state.foes.length).width * 0.8;
  }

  private drawFoes(painter: Painter, time: number): void {
    const { reducedMotion, reducedFlashes } = settings.peek();
    for (const { index, enemy } of livingFoes(this.match.game)) {
      const { ani } = painter.looks[enemy.look];
      const lunge = Math.sin(Math.PI * Math.min(1, (time - (this.struckAt.get(index) ?? -Infinity)) / LUNGE_TICKS));
      const home = this.foeCentre(index);
      const at = reducedMotion ? home : { x: home.x, y: home.y + 0.04 * Math.sin(time / 7 + index) + 0.7 * lunge };
      const isHit = !reducedFlashes && time - (this.hitAt.get(index) ?? -Infinity) < FLASH_TICKS;
      painter.mark('floor', 'glow', home, this.foeSize() * 1.5, { tint: RUNE_COLOURS[enemy.attribute], alpha: 0.5 });
      painter.sprite('floor', ani, loopFrame(ani.ticks, time / 2), at, this.foeSize(), {
        angle: Math.PI / 2,
        ...(isHit && { flash: 0xa0a0a0 }),
      });
    }
  }

  private drawStones(painter: Painter, elapsed: number): void {
    const { stones, held, phase } = this.match.game.state;
    const known = this.motions;
    this.motions = new Map();
    stones.forEach((stone, cell) => {
      if (!stone) return;
      const home = cellCentre(cell);
      // New stones start above the board, as far up as there are new ones in their column.
      const newcomers =
        known.size === 0 && phase !== 'clearing'
          ? 0
          : stones.filter((other, at) => other && columnOf(at) === columnOf(cell) && !known.has(other.id)).length;
      const motion = known.get(stone.id) ?? { x: home.x, y: home.y - newcomers, fall: 0 };
      this.motions.set(stone.id, motion);
      const { pointer } = this.hand;
      if (cell === held && pointer) Object.assign(motion, { x: BOARD.x + pointer.x, y: BOARD.y + pointer.y });
      else approach(motion, home, elapsed, phase === 'clearing');

      const [layer, size] = cell === held ? (['air', STONE_SIZE * 1.2] as const) : (['floor', STONE_SIZE] as const);
      const alpha = Math.max(0, Math.min(1, (motion.y - BOARD.y + 0.2) / 0.7));
      const { weathered, [`${stone.rune}Stone` as const]: picture } = painter.looks.RUNES;
      if (cell === held) painter.mark('floor', 'glow', home, 1.3, { tint: RUNE_COLOURS[stone.rune], alpha: 0.6 });
      for (const part of [picture, stone.weathered && weathered])
        if (part) painter.sprite(layer, part, loopFrame(part.ticks, this.match.time), motion, size, { alpha });
    });
  }

  private drawGuides(painter: Painter, time: number): void {
    const { game } = this.match;
    const { burning } = painter.looks.RUNES;
    for (const cell of burningCells(game))
      if (burning) painter.sprite('floor', burning, loopFrame(burning.ticks, time + cell), cellCentre(cell), 1);
    const [cursor, hint] = [this.hand.cursor.peek(), this.hand.hint.peek()];
    if (cursor !== null) painter.mark('air', 'ring', cellCentre(cursor), 1.1, { tint: PALETTE.white });
    if (hint?.turn !== game.state.turn || !['ready', 'drifting'].includes(game.state.phase)) return;
    // A path may pass through a cell twice, so it creeps sideways as it goes.
    const points = hint.path.map((cell, step) => ({
      x: cellCentre(cell).x + (step / hint.path.length - 0.5) * 0.36,
      y: cellCentre(cell).y + (step / hint.path.length - 0.5) * 0.24,
    }));
    painter.line('over', points, 0.11, PALETTE.ink, 0.8);
    painter.line('over', points, 0.055, PALETTE.white, 1);
    const [start, runner] = [points[0], points[Math.floor(time / 6) % points.length]];
    if (start) painter.mark('air', 'ring', start, 0.7, { tint: PALETTE.accent });
    if (runner) painter.mark('air', 'spark', runner, 0.5, { tint: PALETTE.white });
  }

  react(event: RunesEvent): void {
    const { effects, match } = this;
    const bar = centreOf(HEALTH_BAR);
    switch (event.type) {
      case 'combo':
        return this.showCombo(event);
      case 'healed':
        return effects.add(floating(`+${compact(event.amount)}`, bar, PALETTE.healthy, 0.55));
      case 'hazard':
        return effects.add(
          floating(
            `${event.change > 0 ? '+' : ''}${event.change}`,
            cellCentre(event.cell),
            event.change > 0 ? PALETTE.healthy : PALETTE.danger,
            0.5,
          ),
        );
      case 'hit':
        return this.showHit(event);
      case 'struck':
        this.struckAt.set(event.foe, match.time);
        return effects.add(
          floating(
            event.damage === 0 ? '0' : `-${compact(event.damage)}`,
            { x: this.foeCentre(event.foe).x, y: bar.y },
            PALETTE.danger,
            0.7,
          ),
        );
      case 'skill':
        this.hand.hint.value = null;
        return [centreOf(cardBox(event.slot)), centreOf(BOARD)].forEach((at, index) =>
          effects.add(ripple(at, PALETTE.money, index === 0 ? 2.4 : 7)),
        );
      default:
        return;
    }
  }

  private showCombo({ rune, cells, count }: Extract<RunesEvent, { type: 'combo' }>): void {
    const tint = RUNE_COLOURS[rune];
    for (const at of cells.map(cellCentre)) {
      this.effects.add(
        lasting(HALO_TICKS, 'game', ({ painter }, gone) => {
          const picture = painter.looks.RUNES[`${rune}Stone`];
          // The halo swells, and then shrinks as it fades.
          painter.mark('floor', 'glow', at, 2.3 * Math.sin(Math.PI * Math.sqrt(gone)), {
            tint,
            alpha: (settings.peek().reducedFlashes ? 0.4 : 1) * (1 - gone ** 2),
          });
          if (picture && gone < 0.5)
            painter.sprite('floor', picture, 0, at, STONE_SIZE * (1 - gone), { alpha: 1 - 2 * gone });
        }),
      );
    }
    const middle = (measure: (cell: number) => number): number =>
      cells.reduce((sum, cell) => sum + measure(cell), 0) / cells.length + 0.5;
    this.effects.add(
      floating(`×${count}`, { x: BOARD.x + middle(columnOf), y: BOARD.y + middle(rowOf) + 0.4 }, PALETTE.white, 0.6),
    );
  }

  private showHit({ slot, foe, damage, killed }: Extract<RunesEvent, { type: 'hit' }>): void {
    const { game, time } = this.match;
    const tint = RUNE_COLOURS[game.setup.team[slot]?.attribute ?? 'heart'];
    const [from, to] = [centreOf(cardBox(slot)), this.foeCentre(foe)];
    this.hitAt.set(foe, time);
    this.effects.add(
      lasting(PACE.hit, 'game', ({ painter }, gone) => {
        const tail = { x: from.x + (to.x - from.x) * easeOut(gone), y: from.y + (to.y - from.y) * easeOut(gone) };
        painter.line('over', [tail, to], 0.2, tint, 0.55);
        painter.line('over', [tail, to], 0.06, PALETTE.white, 0.95);
      }),
    );
    if (!settings.peek().reducedFlashes) this.effects.add(flare(to, tint, 2.4, 8));
    this.effects.add(sparks(to, tint, 9, 1.1));
    this.effects.add(
      floating(compact(damage), { x: to.x + (slot - 2.5) * 0.2, y: to.y + (slot % 3) * 0.3 }, tint, 0.55),
    );
    const enemy = foesOf(game)[foe]?.enemy;
    const death = killed && enemy && skin.peek().looks[enemy.look].dieAni;
    if (death) this.effects.add(playedOnce(death, to, this.foeSize(), { hold: PACE.nextLevel / 2 }));
  }
}

function approach(motion: Motion, home: Point, ticks: number, falls: boolean): void {
  const slid = 1 - (1 - SLIDE) ** ticks;
  motion.x += (home.x - motion.x) * slid;
  motion.fall = falls && motion.y < home.y ? motion.fall + GRAVITY * ticks : 0;
  motion.y = motion.fall > 0 ? Math.min(home.y, motion.y + motion.fall * ticks) : motion.y + (home.y - motion.y) * slid;
}
