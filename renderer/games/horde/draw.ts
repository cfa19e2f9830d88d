import type { Horde } from '../../../core/games/horde/horde.ts';
import { kindOf } from '../../../core/games/horde/model.ts';
import { PILLAR, pillarsOf } from '../../../core/games/horde/weapons.ts';
import type { Body, Vector } from '../../../core/play/bodies.ts';
import { drawCreep, THEME_TICK_MS, thinOut, type ActionContext } from '../../stage/action-view.ts';
import { easeOut } from '../../stage/effects.ts';
import { PALETTE } from '../../theme/palette.ts';
import { drawGround } from './ground.ts';

export const SIZE = { width: 18, height: 10.2 };
export const CENTRE = { x: SIZE.width / 2, y: SIZE.height / 2 };
const HERO_SIZE = 1.15;
const FALL_TICKS = 8;
const HURT_FLASH = 0x701010;

const headingOf = ({ dx, dy }: Body): number => Math.atan2(dy, dx);
const isNear = (a: Vector, b: Vector): boolean =>
  Math.abs(a.x - b.x) < CENTRE.x + 2 && Math.abs(a.y - b.y) < CENTRE.y + 2;

function drawHero(game: Horde, { painter, time, at }: ActionContext): void {
  const { hero, dragon, aim, outcome } = game.state;
  const { HORDE } = painter.sections;
  const place = at(hero);
  const hasFallen = outcome === 'lost';
  const sinceLastTick = time - (game.tick * game.tickMs) / THEME_TICK_MS;
  const walked = hero.dx === 0 && hero.dy === 0 ? 0 : time;
  // Above the enemies and their bars, on a light of his own, so that he can be found in any crowd.
  painter.builtInSprite('air', 'glow', place, 2.3, { tint: PALETTE.white });
  painter.builtInSprite('air', 'ring', place, 1.15 * HERO_SIZE, { tint: PALETTE.white });
  painter.animation('air', HORDE.hero, hasFallen ? 0 : walked, place, HERO_SIZE, {
    mirrored: aim.x < 0,
    angle: hasFallen ? -Math.sign(aim.x || 1) * (Math.PI / 2) * easeOut(Math.min(1, sinceLastTick / FALL_TICKS)) : 0,
    ...(hero.safeTicks > 0 && { flash: HURT_FLASH }),
  });
  if (hasFallen) return;
  const share = hero.health / hero.maxHealth;
  painter.bar({ x: place.x, y: place.y - 0.75, width: 0.9, height: 0.11, share, rgb: PALETTE.danger, alpha: 1 });

  painter.builtInSprite('air', 'spark', { x: place.x + aim.x * 0.95, y: place.y + aim.y * 0.95 }, 0.22, {
    tint: PALETTE.white,
    alpha: 0.7,
  });
  for (const { x, y } of pillarsOf(game))
    painter.animation('air', HORDE.pillar, time, { x: place.x + x, y: place.y + y }, 2 * PILLAR.radius, {
      angle: time / 3,
    });
  const { tripleLevel, blastLevel } = game.setup.rules.DRAGON;
  const growth = [tripleLevel, blastLevel].filter((level) => hero.level >= level).length;
  painter.animation('air', HORDE.dragon, time, at(dragon), 0.85 + 0.25 * growth, { angle: headingOf(dragon) });
}

export function draw(game: Horde, context: ActionContext): void {
  const { painter, time, at } = context;
  const { hero, boulders, orbs, enemies, shots } = game.state;
  const { HORDE } = painter.sections;
  const visible = <T extends Vector>(things: T[]): T[] => things.filter((thing) => isNear(thing, hero));
  drawGround(context, { x: at(hero).x - CENTRE.x, y: at(hero).y - CENTRE.y, ...SIZE }, game.setup.rules.ARENA.size);
  for (const boulder of visible(boulders))
    painter.animation('floor', HORDE.boulder, time, boulder, 2.15 * game.setup.rules.ARENA.boulderRadius, {
      angle: boulder.x,
    });
  for (const orb of thinOut(visible(orbs)))
    painter.animation('floor', HORDE.orb, time, at(orb), Math.min(0.8, 0.32 + orb.experience / 40));
  for (const enemy of thinOut(visible(enemies), (each) => kindOf(game, each).tier === 'boss')) {
    const kind = kindOf(game, enemy);
    if (kind.tier !== 'common')
      painter.builtInSprite('floor', 'glow', at(enemy), kind.radius * 4.5, {
        tint: kind.tier === 'boss' ? PALETTE.danger : PALETTE.money,
        alpha: 0.45,
      });
    drawCreep(context, enemy, kind, Math.atan2(hero.y - enemy.y, hero.x - enemy.x), enemy.health / enemy.maxHealth);
  }
  for (const shot of thinOut(visible(shots)))
    painter.animation('air', HORDE[shot.from], time, at(shot), 0.6, { angle: headingOf(shot) });
  drawHero(game, context);
}
