import { creepLook, towerLook } from '../../../../core/formats/theme/looks.ts';
import { elementAt } from '../../../../core/element-at.ts';
import { OVERLAY_TICKS } from '../../../../core/formats/theme/playback.ts';
import type { ThemeSections } from '../../../../core/formats/theme/theme.ts';
import { creepKindOf, type Board } from '../../../../core/games/defence/board.ts';
import type { Defence } from '../../../../core/games/defence/defence.ts';
import type { DefenceEvent } from '../../../../core/games/defence/events.ts';
import { reachOf } from '../../../../core/games/defence/nearby.ts';
import { TICK_MS } from '../../../../core/games/defence/quantities.ts';
import { settings } from '../../../host/store.ts';
import { jumpCheck } from '../../../session/jump-check.ts';
import type { Session } from '../../../session/session.ts';
import { flare, floatingText, playOnce, ripple, sparks } from '../../../stage/common-effects.ts';
import { Effects, type Priority } from '../../../stage/effects.ts';
import type { Painter } from '../../../stage/painter.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { skin } from '../../../theme/skin.ts';
import { compact } from '../../../ui/format.ts';
import { areaEffect, SPLASH_TICKS, type Impact } from './area-effects.ts';
import { creepSize, SPRITE_SIZE, type BoardContext, type BoardEffect } from './context.ts';
import { deflection, hatching, healing, roadTrail, shieldBreak, shockWave } from './creep-effects.ts';
import { CreepsView } from './creeps.ts';
import { drawTotals } from './draw-totals.ts';
import { chainOfBlasts, explosion, fireworks } from './explosions.ts';
import { chargeOf, effectLook, payment } from './hit-effects.ts';
import { LivingTerrain } from './living-terrain.ts';
import { glowOf } from './pens.ts';
import { drawProjectiles } from './projectiles.ts';
import { RunningTotals } from './running-totals.ts';
import { ScorchMarks } from './scorch-marks.ts';
import { shake, type Shake } from './shake.ts';
import { TowersView } from './towers.ts';
import { beam, shotLanding, spellCircle } from './weapon-effects.ts';

const STILL_DEATH_TICKS = 10;
/** The heights of floating numbers, in cells. */
const NUMBER_SIZE = { reward: 0.42, lives: 0.75 };
/** However wide a blast is, its fireball and its mark are no larger than this radius, in cells. */
const LARGEST_FIREBALL = 1.1;

/** Draws one board, and turns its events into visual effects. */
export class BoardView {
  private readonly terrain: LivingTerrain;
  private readonly hasJumped: () => boolean;
  private readonly towers = new TowersView();
  private readonly creeps = new CreepsView();
  private readonly effects = new Effects<BoardContext>();
  /** Beneath the towers and creeps, which they would hide. */
  private readonly explosions = new Effects<BoardContext>();
  private scorchMarks = new ScorchMarks();
  private rewards = new RunningTotals();
  private livesLost = new RunningTotals();
  private pendingShake: Shake | undefined;
  private drawnAt: number | undefined;
  private noFlashes = false;

  /** A thumbnail is another player's board, shown small: it gets no numbers or sparks. */
  constructor(
    private readonly session: Session<Defence>,
    readonly index: number,
    private readonly isThumbnail = false,
    background: string | Blob | null = session.about.background,
  ) {
    this.terrain = new LivingTerrain(session.game.setup.map, background);
    this.hasJumped = jumpCheck(session);
  }

  private get board(): Board {
    return elementAt(this.session.game.boards, this.index);
  }

  /** `overlay` draws over the towers and creeps, and under the effects. */
  draw(painter: Painter, element: Element, elapsedMs: number, overlay?: (context: BoardContext) => void): void {
    const { time, blend } = this.session;
    const { board, isThumbnail } = this;
    const real = elapsedMs / TICK_MS;
    // The game's time stops at its end, which would leave the last blasts hanging in the air.
    const elapsed = board.state.isOver ? real : Math.max(0, time - (this.drawnAt ?? time));
    this.drawnAt = time;
    if (this.pendingShake && !isThumbnail) shake(element, this.pendingShake);
    this.pendingShake = undefined;
    const { reducedFlashes, reducedMotion } = settings.peek();
    const noFlashes = (this.noFlashes = isThumbnail || reducedFlashes);
    const idleTime = reducedMotion ? 0 : time;
    const context = { painter, board, time, idleTime, elapsed, blend, noFlashes, reducedMotion, isThumbnail };
    painter.setViewport(element, context.board.map.width);
    if (this.hasJumped()) this.dropEffects(painter);
    this.scorchMarks.draw(context);
    this.terrain.draw(context);
    this.explosions.draw(context, { game: elapsed, real });
    this.towers.draw(context);
    this.creeps.draw(context);
    drawProjectiles(context);
    overlay?.(context);
    painter.advanceSparks(elapsed);
    this.effects.draw(context, { game: elapsed, real });
    drawTotals(context, this.rewards, { sign: '+', tint: PALETTE.money, size: NUMBER_SIZE.reward });
    drawTotals(context, this.livesLost, { sign: '-', tint: PALETTE.danger, size: NUMBER_SIZE.lives });
    for (const totals of [this.rewards, this.livesLost]) totals.advance(real);
  }

  private dropEffects(painter: Painter): void {
    this.effects.clear(painter);
    this.explosions.clear(painter);
    this.scorchMarks = new ScorchMarks();
    [this.rewards, this.livesLost] = [new RunningTotals(), new RunningTotals()];
  }

  react(event: DefenceEvent): void {
    if (event.board !== this.index) return;
    const { board, effects } = this;
    const { sections } = skin.peek();
    const time = this.session.game.tick;
    switch (event.type) {
      case 'fired': {
        const tower = event.tower === null ? undefined : board.towersById.get(event.tower);
        this.towers.recordShot(tower, event.at, time);
        if (event.attack === 'beam') effects.add(beam(sections, event, chargeOf(tower)), 'information');
        return;
      }
      case 'shotEnded':
        return effects.add(shotLanding(towerLook(sections, event.look), event.from, event.at));
      case 'impact':
        this.creeps.recordHits(event.hit, time);
        return this.showImpact(sections, event);
      case 'killed':
        return this.showDeath(sections, event);
      case 'escaped':
        return this.showEscape(event);
      case 'ended':
        return this.showEnd();
      case 'actionStarted': {
        const overlay = towerLook(sections, event.look)[`${event.action}Ani`];
        if (overlay)
          effects.add(
            playOnce(overlay, event.at, SPRITE_SIZE, { hold: OVERLAY_TICKS, limit: OVERLAY_TICKS }),
            'information',
          );
        return effects.add(ripple(event.at, PALETTE.accent, 1.5));
      }
      case 'upgraded':
        return effects.add(ripple(event.at, PALETTE.money, 1.8));
      case 'sold':
        if (event.refund > 0)
          effects.add(floatingText(`+${compact(event.refund)}`, event.at, PALETTE.money, 0.55), 'information');
        return;
      default:
        if (!this.isThumbnail) this.showOnOwnBoard(sections, event);
    }
  }

  /** What a thumbnail leaves out. */
  private showOnOwnBoard(sections: ThemeSections, event: DefenceEvent): void {
    const { board, effects } = this;
    switch (event.type) {
      case 'effect':
        return this.addAll(effectLook(event.effect).show(event.effect, { board, creep: event.creep, at: event.at }));
      case 'deflected':
        return effects.add(deflection(event.creep, event.at));
      case 'shieldBroken':
        return effects.add(shieldBreak(event.creep, event.at));
      case 'healed':
        return effects.add(healing(event));
      case 'dashed':
        return effects.add(roadTrail(event.creep, event.cells, PALETTE.danger), 'information');
      case 'hatched':
        return effects.add(hatching(event.at), 'information');
      case 'spawned':
        if (!creepKindOf(board, event).boss) return;
        this.pendingShake = 'heavy';
        return effects.add(shockWave(elementAt(board.routes, event.road).pointAt(0), PALETTE.danger), 'information');
      case 'cast': {
        const { look, stats } = elementAt(board.rules.spells, event.spell);
        return effects.add(
          spellCircle(towerLook(sections, look), event.at, reachOf(board, stats.range)),
          'information',
        );
      }
      case 'earned':
        return this.addAll(payment(event.amount, event.at), 'information');

      case 'undone':
        return this.addAll(
          [ripple(event.at, PALETTE.white, 1.5), ...(event.refund > 0 ? payment(event.refund, event.at) : [])],
          'information',
        );
      default:
        return;
    }
  }

  private addAll(effects: readonly BoardEffect[], priority?: Priority): void {
    for (const effect of effects) this.effects.add(effect, priority);
  }

  private showImpact(sections: ThemeSections, impact: Impact): void {
    const { at, radius } = impact;
    const look = towerLook(sections, impact.look);
    const area = areaEffect(sections, impact);
    if (area) this.effects.add(area, 'information');
    if (impact.attack === 'pulse') return;
    if (this.isThumbnail) return;
    const glow = glowOf(look, radius > 0 ? 'splash' : 'shot');
    if (radius > 0 && look.fireball !== false) {
      const fireball = Math.min(LARGEST_FIREBALL, radius);
      this.explosions.add(explosion(at, fireball), 'information');
      this.scorchMarks.add(at, 1.4 * fireball);
    }
    if (this.noFlashes || !this.effects.hasRoomFor('decoration')) return;
    this.effects.add(
      radius > 0
        ? flare(at, glow, 2.2 * radius, SPLASH_TICKS, 0.6)
        : flare(at, glow, look.shot === 'ORBIT' ? 1.2 : 0.55, 4),
    );
    this.effects.add(sparks(at, glow, radius > 0 ? 7 : 2, radius > 0 ? radius : 0.35));
  }

  private showEscape({ at, lives }: Extract<DefenceEvent, { type: 'escaped' }>): void {
    this.effects.add({ ...ripple(at, PALETTE.danger, 3), key: `escape ${at.x},${at.y}` }, 'information');
    if (this.board.rules.sandbox || lives === 0) return;
    this.livesLost.add(lives, at);
    this.explosions.add(explosion(at, LARGEST_FIREBALL), 'information');
    this.pendingShake ??= 'light';
  }

  private showEnd(): void {
    const { routes, map, seats } = this.board;
    const won = seats.some(({ index }) => this.session.game.outcomeFor(index) === 'won');
    const exits = routes.map((route) => route.pointAt(route.end));
    if (won) return this.effects.add(fireworks(elementAt(exits, 0), map), 'essential');
    for (const exit of exits) this.effects.add(chainOfBlasts(exit, 2 * LARGEST_FIREBALL), 'essential');
    this.pendingShake = 'heavy';
  }

  private showDeath(sections: ThemeSections, event: Extract<DefenceEvent, { type: 'killed' }>): void {
    const { at, reward } = event;
    const kind = creepKindOf(this.board, event);
    const size = creepSize(this.board.rules, kind);
    if (reward > 0 && !this.isThumbnail) this.rewards.add(reward, at);
    if (!this.effects.hasRoomFor('information')) return;
    const { dieAni } = creepLook(sections, kind.look);
    if (dieAni) this.effects.add(playOnce(dieAni, at, size, { hold: STILL_DEATH_TICKS }), 'information');
    if (!kind.boss || this.isThumbnail) return;
    this.addAll([shockWave(at, PALETTE.money), chainOfBlasts(at, size)], 'information');
    this.scorchMarks.add(at, 1.6 * size);
    this.pendingShake = 'heavy';
  }
}
