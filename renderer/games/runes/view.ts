import type { Point } from '../../../core/formats/map-file.ts';
import { columnOf, rowOf } from '../../../core/games/runes/board.ts';
import { foesOf, livingFoes } from '../../../core/games/runes/fight.ts';
import type { Enemy, RunesEvent } from '../../../core/games/runes/model.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import { PACE, TICK_MS } from '../../../core/games/runes/turn.ts';
import { settings } from '../../host/store.ts';
import { ownPicture } from '../../theme/arcade-pictures.ts';
import { skin } from '../../theme/skin.ts';
import { easeOut, Effects, timedEffect } from '../../stage/effects.ts';
import { flare, floatingText, playOnce, ripple, sparks } from '../../stage/common-effects.ts';
import { jumpCheck } from '../../session/jump-check.ts';
import type { Session } from '../../session/session.ts';
import type { Painter } from '../../stage/painter.ts';
import { PALETTE } from '../../theme/palette.ts';
import { compact } from '../../ui/format.ts';
import { CREEP_SCALE, FEET } from './backdrops.ts';
import { BoardView } from './board-view.ts';
import type { RunesController } from './controller.ts';
import {
  BOARD,
  cardBox,
  cellCentre,
  centreOf,
  foeFigure,
  HEALTH_BAR,
  RUNE_COLOURS,
  SCENE,
  STONE_SIZE,
} from './layout.ts';

const [FLASH_TICKS, LUNGE_TICKS, HALO_TICKS] = [4, 8, 13];
const FALL_TICKS = 12;
/** An enemy's breathing, as a share of its height, and its swaying, in radians. */
const IDLE = { breath: 0.022, sway: 0.018 };

/** Draws the board, the enemies and the effects of attacks. */
export class BattleView {
  private readonly effects = new Effects();
  private readonly board: BoardView;
  private readonly hitAt = new Map<number, number>();
  private readonly struckAt = new Map<number, number>();
  private readonly hasJumped: () => boolean;
  private drawnAt: number | undefined;

  constructor(
    private readonly session: Session<Runes>,
    private readonly controller: RunesController,
  ) {
    this.board = new BoardView(session, controller);
    this.hasJumped = jumpCheck(session);
  }

  draw(painter: Painter, element: Element, elapsedMs: number): void {
    const { time } = this.session;
    painter.setViewport(element, SCENE.width);
    // A rewind or a seek cancels running animations.
    if (this.hasJumped()) {
      this.effects.clear(painter);
      this.board.reset();
      this.hitAt.clear();
      this.struckAt.clear();
    }
    const elapsed = Math.max(0, time - (this.drawnAt ?? time));
    this.drawnAt = time;
    this.drawFoes(painter, time);
    this.board.draw(painter, elapsed);
    painter.advanceSparks(elapsed);
    this.effects.draw({ painter }, { game: elapsed, real: elapsedMs / TICK_MS });
  }

  private foeCentre(index: number): Point {
    return centreOf(foeFigure(index, this.session.game.state.foes.length));
  }

  private foeSize(): number {
    return foeFigure(0, this.session.game.state.foes.length).width;
  }

  private drawFoes(painter: Painter, time: number): void {
    const { reducedMotion, reducedFlashes } = settings.peek();
    const [size, motion] = [this.foeSize(), reducedMotion ? 0 : 1];
    for (const { index, enemy } of livingFoes(this.session.game)) {
      const sinceHit = time - (this.hitAt.get(index) ?? -Infinity);
      const sinceBlow = time - (this.struckAt.get(index) ?? -Infinity);
      const lunge = motion * Math.sin(Math.PI * Math.min(1, sinceBlow / LUNGE_TICKS));
      const recoil = motion * Math.max(0, 1 - sinceHit / LUNGE_TICKS);
      const breath = motion * IDLE.breath * Math.sin(time / 7 + 2 * index) - 0.08 * recoil;
      const sway = motion * IDLE.sway * Math.sin(time / 13 + index);
      const home = this.foeCentre(index);
      const feet = { x: home.x, y: home.y + FEET * size };
      painter.builtInSprite('floor', 'glow', feet, size * 1.4, { tint: PALETTE.black, aspect: 0.24 });
      painter.builtInSprite('floor', 'ring', feet, size * 0.95, { tint: RUNE_COLOURS[enemy.attribute], aspect: 0.22 });

      // It stretches and leans from its feet, which stay on the ground.
      const at = { x: home.x + sway * FEET * size, y: home.y - breath * FEET * size + 0.4 * lunge };
      const flash = !reducedFlashes && sinceHit < FLASH_TICKS && { flash: 0x808080 };
      const grown = size * (1 + 0.2 * lunge);
      const own = ownPicture('RUNES', enemy.look);
      if (own)
        painter.animation('floor', own, time, at, grown * (1 - breath / 2), {
          aspect: 1 + 1.5 * breath,
          angle: sway,
          ...flash,
        });
      else
        painter.animation('floor', painter.sections[enemy.look].ani, time / 2, at, grown * CREEP_SCALE, {
          angle: Math.PI / 2,
          ...flash,
        });
    }
  }

  private showDeath({ look, attribute }: Enemy, at: Point): void {
    const [own, size] = [ownPicture('RUNES', look), this.foeSize()];
    const { dieAni } = skin.peek().sections[look];
    if (own) {
      this.effects.add(sparks(at, RUNE_COLOURS[attribute], 24, size * 0.7));
      this.effects.add(
        timedEffect(FALL_TICKS, 'game', ({ painter }, progress) => {
          const sunk = settings.peek().reducedMotion ? 0 : 0.5 * progress ** 2;
          const style = { aspect: 1 - sunk, alpha: 1 - progress, tint: RUNE_COLOURS[attribute] };
          painter.sprite('floor', own, 0, { x: at.x, y: at.y + sunk * FEET * size }, size, style);
        }),
      );
    } else if (dieAni) this.effects.add(playOnce(dieAni, at, size * CREEP_SCALE, { hold: PACE.nextLevel / 2 }));
  }

  react(event: RunesEvent): void {
    const { effects, session } = this;
    // Numbers rise from here over the team, and stop short of the figure on the health bar.
    const bar = { x: centreOf(HEALTH_BAR).x, y: HEALTH_BAR.y + 1.8 };
    switch (event.type) {
      case 'combo':
        return this.showCombo(event);
      case 'healed':
        return effects.add(floatingText(`+${compact(event.amount)}`, bar, PALETTE.healthy, 0.55));
      case 'hazard':
        return effects.add(
          floatingText(
            `${event.change > 0 ? '+' : ''}${event.change}`,
            cellCentre(event.cell),
            event.change > 0 ? PALETTE.healthy : PALETTE.danger,
            0.5,
          ),
        );
      case 'hit':
        return this.showHit(event);
      case 'struck':
        this.struckAt.set(event.foe, session.time);
        if (event.multiplier > 1)
          effects.add(floatingText(`×${event.multiplier}`, this.foeCentre(event.foe), PALETTE.white, 0.9));
        return effects.add(
          floatingText(
            event.damage === 0 ? '0' : `-${compact(event.damage)}`,
            { x: this.foeCentre(event.foe).x, y: bar.y },
            PALETTE.danger,
            0.7,
          ),
        );
      case 'skill':
        this.controller.hint.value = null;
        effects.add(ripple(centreOf(cardBox(event.slot)), PALETTE.money, 2.4));
        return effects.add(ripple(centreOf(BOARD), PALETTE.money, 7));
      default:
        return;
    }
  }

  private showCombo({ rune, cells, count }: Extract<RunesEvent, { type: 'combo' }>): void {
    const tint = RUNE_COLOURS[rune];
    for (const at of cells.map(cellCentre)) {
      this.effects.add(
        timedEffect(HALO_TICKS, 'game', ({ painter }, progress) => {
          const picture = painter.sections.RUNES[`${rune}Stone`];
          // The halo swells, and then shrinks as it fades.
          painter.builtInSprite('floor', 'glow', at, 1.75 * Math.sin(Math.PI * Math.sqrt(progress)), {
            tint,
            alpha: (settings.peek().reducedFlashes ? 0.4 : 1) * (1 - progress ** 2),
          });
          if (picture && progress < 0.5)
            painter.sprite('floor', picture, 0, at, STONE_SIZE * (1 - progress), { alpha: 1 - 2 * progress });
        }),
      );
    }
    const middle = (measure: (cell: number) => number): number =>
      cells.reduce((sum, cell) => sum + measure(cell), 0) / cells.length + 0.5;
    this.effects.add(
      floatingText(
        `×${count}`,
        { x: BOARD.x + middle(columnOf), y: BOARD.y + middle(rowOf) + 0.4 },
        PALETTE.white,
        0.6,
      ),
    );
  }

  private showHit({ slot, foe, damage, killed }: Extract<RunesEvent, { type: 'hit' }>): void {
    const { game, time } = this.session;
    const tint = RUNE_COLOURS[game.setup.team[slot]?.attribute ?? 'heart'];
    const [from, to] = [centreOf(cardBox(slot)), this.foeCentre(foe)];
    this.hitAt.set(foe, time);
    this.effects.add(
      timedEffect(PACE.hit, 'game', ({ painter }, progress) => {
        const tail = {
          x: from.x + (to.x - from.x) * easeOut(progress),
          y: from.y + (to.y - from.y) * easeOut(progress),
        };
        painter.line('over', [tail, to], 0.2, tint, 0.55);
        painter.line('over', [tail, to], 0.06, PALETTE.white, 0.95);
      }),
    );
    if (!settings.peek().reducedFlashes) this.effects.add(flare(to, tint, 2.4, 8));
    this.effects.add(sparks(to, tint, 9, 1.1));
    this.effects.add(
      floatingText(compact(damage), { x: to.x + (slot - 2.5) * 0.2, y: to.y + (slot % 3) * 0.3 }, tint, 0.55),
    );
    const enemy = foesOf(game)[foe]?.enemy;
    if (killed && enemy) this.showDeath(enemy, to);
  }
}
