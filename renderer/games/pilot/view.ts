import { kindOf, SCREEN, type PilotCommand, type PilotEvent } from '../../../core/games/pilot/model.ts';
import type { Pilot } from '../../../core/games/pilot/pilot.ts';
import type { Vector } from '../../../core/play/bodies.ts';
import { scramble } from '../../../core/play/random.ts';
import { settings } from '../../host/store.ts';
import {
  drawCreep,
  THEME_TICK_MS,
  thinOut,
  type ActionContext,
  type ActionEffects,
  type ActionView,
} from '../../stage/action-view.ts';
import { floatingText, playOnce, ripple, sparks } from '../../stage/common-effects.ts';
import { defaultSections, ownPicture } from '../../theme/arcade-pictures.ts';
import { playCue, playSound } from '../../theme/mixer.ts';
import { PALETTE } from '../../theme/palette.ts';
import { skin } from '../../theme/skin.ts';
import { isDown, steering } from '../../ui/held-input.ts';
import { STEERING } from './keys.ts';
import { shipLayers } from './ship-pictures.ts';

/** The ship's picture is this many of its radii across. */
const SHIP_TO_RADIUS = 3.6;
/** `start` is how far down it is at launch, and `lanes` are where it passes, time after time. */
const PLANET = { size: 7, pace: 0.07, start: 6, lanes: [12.4, 3.8, 10.5, 5], tint: 0xb8c0d8 };

/** From far to near: how many, how large, their share of the ship's speed, and how they look. */
const SKY = [
  { count: 70, size: 0.07, pace: 0.3, sprite: 'glow', tint: 0xb8c8ff, alpha: 0.9 },
  { count: 30, size: 0.11, pace: 0.6, sprite: 'glow', tint: 0xffffff, alpha: 0.9 },
  { count: 10, size: 0.2, pace: 1, sprite: 'spark', tint: 0xbfe8ff, alpha: 0.7 },
] as const;

/** Each star wraps round out of sight and comes back elsewhere. Nothing is stored, so there is no seam and no end. */
function drawSky({ setup }: Pilot, { painter, time }: ActionContext): void {
  const flown = settings.peek().reducedMotion ? 0 : ((time * THEME_TICK_MS) / 1000) * setup.frame.scrollSpeed;
  SKY.forEach(({ count, size, pace, sprite, tint, alpha }, layer) => {
    const span = SCREEN.height + size;
    for (let star = 0; star < count; star++) {
      const along = flown * pace + (span * (star + (scramble(star + layer * 999) % 100) / 100)) / count;
      const x =
        ((scramble(star * 31 + layer * 7919 + Math.floor(along / span) * 104_729) % 1000) / 1000) * SCREEN.width;
      painter.builtInSprite('floor', sprite, { x, y: (along % span) - size / 2 }, size, { tint, alpha });
    }
  });
  const [passed, lap] = [PLANET.start + flown * PLANET.pace, SCREEN.height + PLANET.size];
  const at = {
    x: PLANET.lanes[Math.floor(passed / lap) % PLANET.lanes.length] ?? 0,
    y: (passed % lap) - PLANET.size / 2,
  };
  painter.animation('floor', painter.sections.PILOT.planet, time, at, PLANET.size, { tint: PLANET.tint });
}

function drawShip({ setup, state: { ship } }: Pilot, { painter, time, at }: ActionContext): void {
  const angle = -Math.PI / 2 + ship.speedX * 0.035;
  for (const layer of shipLayers(painter.sections.PILOT, defaultSections().PILOT, setup))
    painter.animation('floor', layer, time, at(ship), setup.frame.radius * SHIP_TO_RADIUS, { angle });
}

function draw(game: Pilot, context: ActionContext): void {
  const { painter, time, at } = context;
  const { aliens, shots, alienShots, outcome } = game.state;
  const { PILOT } = painter.sections;
  drawSky(game, context);
  for (const alien of thinOut(aliens)) {
    const kind = kindOf(game, alien);
    drawCreep(
      context,
      alien,
      kind,
      Math.PI / 2 - alien.dx * 8,
      alien.health / kind.health,
      ownPicture('PILOT', kind.look),
    );
  }
  for (const shot of thinOut(shots))
    painter.animation('floor', PILOT.bolt, time, at(shot), 0.55, {
      angle: -Math.PI / 2,
      alpha: Math.min(1, shot.rangeLeft),
    });
  if (outcome !== 'lost') drawShip(game, context);
  for (const shot of thinOut(alienShots)) painter.animation('air', PILOT.alienBolt, time, at(shot), 0.42);
}

function react(game: Pilot, event: PilotEvent, { effects, flash }: ActionEffects): void {
  const { PILOT } = skin.peek().sections;
  const { x, y } = game.state.ship;
  const explode = (at: Vector, radius: number): void => {
    if (PILOT.explosion) effects.add(playOnce(PILOT.explosion, at, radius * 4, { hold: 8 }), 'information');
    effects.add(sparks(at, PALETTE.money, 8, radius * 3));
    playSound(PILOT.explosionSound, 'order');
  };
  switch (event.type) {
    case 'fired':
      return playSound(PILOT.cannonSound, 'battle');
    case 'alienFired':
      return playSound(PILOT.alienFireSound, 'battle');
    case 'hit':
      flash(event.alien);
      return effects.add(sparks(event.at, PALETTE.accent, 3, 0.45));
    case 'destroyed':
      explode(event.at, kindOf(game, event).radius);
      return effects.add(floatingText(`+${kindOf(game, event).score}`, event.at, PALETTE.money, 0.4));
    case 'hurt':
      effects.add(ripple({ x, y }, PALETTE.danger, 2), 'information');
      return playSound(PILOT.hullSound, 'alert');
    case 'waveStarted':
      return playCue('waveSound');
    case 'ended':
      if (game.state.outcome === 'lost') explode({ x, y }, 0.8);
      return playCue(game.state.outcome === 'won' ? 'victorySound' : 'defeatSound');
  }
}

function control({ state }: Pilot): PilotCommand[] {
  const { x, y } = steering(STEERING);
  const [fire, stabilise] = [isDown('pilotFire', 'A', 'RightTrigger'), isDown('pilotStabilise', 'B', 'LeftTrigger')];
  const was = state.controls;
  return x === was.x && y === was.y && fire === was.fire && stabilise === was.stabilise
    ? []
    : [{ type: 'control', x, y, fire, stabilise }];
}

export const PILOT_VIEW: ActionView<Pilot> = { size: SCREEN, music: 'dawn', draw, react, control };
