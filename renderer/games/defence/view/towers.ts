import { towerLook } from '../../../../core/formats/theme/looks.ts';
import type { Point } from '../../../../core/formats/map-file.ts';
import type { TowerLook } from '../../../../core/formats/theme/keys.ts';
import { towerFrame } from '../../../../core/formats/theme/playback.ts';
import type { TowerLookName } from '../../../../core/formats/theme/sections.ts';
import { towerKindOf } from '../../../../core/games/defence/board.ts';
import { isInRange } from '../../../../core/games/defence/nearby.ts';
import { effectiveStats } from '../../../../core/games/defence/parts/auras.ts';
import type { Tower } from '../../../../core/games/defence/state.ts';
import { lookOf } from '../../../../core/games/defence/upgrades.ts';
import type { Painter, SpriteStyle } from '../../../stage/painter.ts';
import { lighten, PALETTE } from '../../../theme/palette.ts';
import { angleOf, turnTowards } from '../../../theme/rotation.ts';
import { seatColour } from '../hud/seats.ts';
import { creepPosition, offset, SPRITE_SIZE, type BoardContext } from './context.ts';
import { glowOf } from './pens.ts';
import { drawOverTower, drawUnderTower } from './tower-traits.ts';

const TURN_PER_TICK = 0.35;
const RECOIL = { cells: 0.05, ticks: 4 };
const MUZZLE_FLASH = { cells: 0.42, size: 0.8, halo: 2.2, ticks: 2.5 };
const PIP = { size: 0.075, gap: 0.025, max: 9 };
const OWNER_MARK = { offset: 0.34, radius: 0.11, edge: 0.035 };

interface TowerViewState {
  born: number;
  heading: number;
  firedAt: number | null;
  /** It changes only with an upgrade, which gives the tower new stats. */
  look: { stats: Tower['stats']; name: TowerLookName } | null;
}

export interface Pose {
  age: number;
  sinceShot: number | null;
  angle: number;
  /** How far the turret is thrown back. */
  recoil: number;
}

/** Rotation turns the turret if there is one, and otherwise the whole tower. */
export function drawTower(painter: Painter, look: TowerLook, at: Point, pose: Pose, style: SpriteStyle = {}): void {
  const { age, sinceShot, angle, recoil } = pose;
  const turning = look.turretAni ?? look.ani;
  if (look.turretAni)
    painter.sprite('floor', look.ani, towerFrame(look.ani.ticks, age, sinceShot), at, SPRITE_SIZE, style);
  const thrown = { x: at.x - Math.cos(angle) * recoil, y: at.y - Math.sin(angle) * recoil };
  painter.sprite('floor', turning, towerFrame(turning.ticks, age, sinceShot), thrown, SPRITE_SIZE, { ...style, angle });
}

export class TowersView {
  private readonly states = new WeakMap<Tower, TowerViewState>();
  /** The board's towers as they were last seen, and the same from the top of the field down. */
  private order: { seen: readonly Tower[]; sorted: readonly Tower[] } = { seen: [], sorted: [] };

  recordShot(tower: Tower | undefined, at: Point, time: number): void {
    if (tower)
      Object.assign(this.stateOf(tower, time), { firedAt: time, heading: Math.atan2(at.y - tower.y, at.x - tower.x) });
  }

  draw(context: BoardContext): void {
    const { painter, board, time } = context;
    for (const tower of this.backToFront(board.towers)) {
      const state = this.stateOf(tower, time);
      if (state.look?.stats !== tower.stats)
        state.look = { stats: tower.stats, name: lookOf(towerKindOf(board, tower), tower) };
      const look = towerLook(painter.sections, state.look.name);
      track(context, tower, state);
      const age = time - state.born;
      const sinceShot = state.firedAt === null ? null : time - state.firedAt;
      const kicks = look.rotation === 'AUTO' && look.turretAni && sinceShot !== null && !context.reducedMotion;
      const recoil = kicks ? RECOIL.cells * Math.max(0, 1 - sinceShot / RECOIL.ticks) : 0;
      const progress = tower.busy ? 1 - tower.busy.ticksLeft / board.rules.actionTicks : 1;

      painter.builtInSprite('floor', 'glow', { x: tower.x + 0.04, y: tower.y + 0.08 }, 1.35, {
        tint: PALETTE.black,
        alpha: 0.7,
      });
      if (board.seats.length > 1) drawOwner(painter, tower);
      drawUnderTower(context, tower);
      const pose = { age, sinceShot, recoil, angle: angleOf(look.rotation, state.heading, tower.id, age) };
      if (sinceShot !== null && sinceShot < MUZZLE_FLASH.ticks)
        drawMuzzleFlash(context, tower, look, pose.angle, sinceShot);
      drawTower(painter, look, tower, pose, {
        alpha: tower.busy?.action.kind === 'build' ? 0.35 + 0.5 * progress : 1,
        mirrored: look.mirror === true && look.rotation !== 'AUTO' && Math.cos(state.heading) < 0,
      });
      drawOverTower(context, tower, look);
      if (tower.busy)
        painter.bar({
          x: tower.x,
          y: tower.y + 0.41,
          width: 0.68,
          height: 0.06,
          share: progress,
          rgb: PALETTE.accent,
          alpha: 1,
        });
      else drawPips(painter, tower);
    }
  }

  /** An upright tower has to cover the one that stands behind it. */
  private backToFront(towers: readonly Tower[]): readonly Tower[] {
    const { seen } = this.order;
    if (seen.length !== towers.length || seen.some((tower, index) => tower !== towers[index]))
      this.order = { seen: [...towers], sorted: towers.toSorted((a, b) => a.y - b.y) };
    return this.order.sorted;
  }

  private stateOf(tower: Tower, time: number): TowerViewState {
    let state = this.states.get(tower);
    if (!state) this.states.set(tower, (state = { born: time, heading: 0, firedAt: null, look: null }));
    return state;
  }
}

/** At the end of a barrel that points at its target. Any other tower glows from behind, so that its own frames show. */
function drawMuzzleFlash(
  { painter, noFlashes }: BoardContext,
  tower: Tower,
  look: TowerLook,
  angle: number,
  age: number,
): void {
  if (noFlashes || look.flash === false) return;
  const left = Math.min(1, 1 - age / MUZZLE_FLASH.ticks);
  const style = { tint: lighten(glowOf(look, 'shot'), 0.6), alpha: Math.min(1, 2 * left), angle };
  const size = MUZZLE_FLASH.size * (0.6 + 0.4 * left);
  if (look.rotation === 'AUTO')
    painter.builtInSprite('air', 'muzzleFlash', offset(tower, angle, MUZZLE_FLASH.cells), size, style);
  else painter.builtInSprite('floor', 'glow', tower, size * MUZZLE_FLASH.halo, style);
}

/** Between shots, a turret follows the creep that it last fired at. */
function track({ board, blend, elapsed }: BoardContext, tower: Tower, state: TowerViewState): void {
  const target = tower.target === null ? undefined : board.creeps.get(tower.target);
  if (!target) return;
  const { x, y } = creepPosition(target, blend);
  const [dx, dy] = [x - tower.x, y - tower.y];
  if (isInRange(board, effectiveStats(board, tower).range, dx * dx + dy * dy))
    state.heading = turnTowards(state.heading, Math.atan2(dy, dx), TURN_PER_TICK * elapsed);
}

/** On a shared board, a dot in the owner's colour. Each seat has its own corner, which tells them apart without colour. */
function drawOwner(painter: Painter, { x, y, owner }: Tower): void {
  const at = { x: x + (owner % 2 === 0 ? -1 : 1) * OWNER_MARK.offset, y: y + (owner < 2 ? -1 : 1) * OWNER_MARK.offset };
  painter.circle('over', at, OWNER_MARK.radius + OWNER_MARK.edge, PALETTE.black, 0.9);
  painter.circle('over', at, OWNER_MARK.radius, seatColour(owner), 1);
}

/** One pip for each upgrade bought, since not every upgrade changes the tower's picture. */
function drawPips(painter: Painter, { x, y, levels }: Tower): void {
  const count = Math.min(
    PIP.max,
    levels.reduce((sum, level) => sum + level, 0),
  );
  if (count === 0) return;
  const pitch = PIP.size + PIP.gap;
  const left = x - (count * pitch - PIP.gap) / 2;
  painter.rectangle(
    'over',
    left - PIP.gap,
    y + 0.39 - PIP.gap,
    count * pitch + PIP.gap,
    PIP.size + 2 * PIP.gap,
    PALETTE.black,
    0.8,
  );
  for (let pip = 0; pip < count; pip++)
    painter.rectangle('over', left + pip * pitch, y + 0.39, PIP.size, PIP.size, PALETTE.money);
}
