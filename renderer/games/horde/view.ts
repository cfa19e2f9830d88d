import { loopFrame } from '../../../core/formats/theme/playback.ts';
import type { Horde } from '../../../core/games/horde/horde.ts';
import { kindOf, type HordeCommand, type HordeEvent } from '../../../core/games/horde/model.ts';
import { PILLAR, pillarsOf } from '../../../core/games/horde/weapons.ts';
import { towards, type Body, type Vector } from '../../../core/play/bodies.ts';
import { scramble } from '../../../core/play/random.ts';
import { settings, skin } from '../../host/store.ts';
import type { ActionView, Canvas } from '../../play/action-field.tsx';
import { easeOut, lasting, type Effects } from '../../play/effects.ts';
import { flare, floating, playedOnce, ripple, sparks } from '../../play/flourishes.ts';
import { padStick, steering, stepped } from '../../play/held-input.ts';
import { playCue, playSound } from '../../theme/mixer.ts';
import { PALETTE } from '../../theme/palette.ts';
import { straight, type Pen } from '../../theme/strokes.ts';
import { compact } from '../../ui/format.ts';

const SIZE = { width: 18, height: 10.2 };
const CENTRE = { x: SIZE.width / 2, y: SIZE.height / 2 };
const PICTURE_TO_RADIUS = 2.8;
const HERO_SIZE = 1.15;
const BOLT: Pen[] = [
  { stroke: { kind: 'wobble', thickness: 4, amplitude: 7, detail: 1 }, rgb: 0xb18cff, alpha: 0.5 },
  { stroke: { kind: 'wobble', thickness: 1.2, amplitude: 7, detail: 1 }, rgb: 0xffffff, alpha: 1 },
];

const headingOf = ({ dx, dy }: Body): number => Math.atan2(dy, dx);
const isNear = (a: Vector, b: Vector): boolean =>
  Math.abs(a.x - b.x) < CENTRE.x + 2 && Math.abs(a.y - b.y) < CENTRE.y + 2;

/** Flagstones and specks, worked out from each cell's place, so the ground scrolls without being stored. */
function drawGround({ setup, state }: Horde, { painter }: Canvas): void {
  const { size } = setup.rules.ARENA;
  const { hero } = state;
  for (let x = Math.max(0, Math.floor(hero.x - CENTRE.x) - 1); x < Math.min(size, hero.x + CENTRE.x + 1); x++) {
    for (let y = Math.max(0, Math.floor(hero.y - CENTRE.y) - 1); y < Math.min(size, hero.y + CENTRE.y + 1); y++) {
      const chance = scramble(x * 1000 + y);
      if (chance % 3 === 0)
        painter.rectangle('under', x + 0.04, y + 0.04, 0.92, 0.92, chance % 2 === 0 ? 0x1b3a38 : 0x0d1d20, 0.5);
      if (chance % 5 === 0)
        painter.mark('floor', 'spark', { x: x + (chance % 97) / 97, y: y + (chance % 89) / 89 }, 0.22, {
          tint: 0x3f7d62,
          angle: chance,
          alpha: 0.7,
        });
    }
  }
  const beyond = SIZE.width;
  for (const [x, y, width, height] of [
    [-beyond, -beyond, beyond, size + 2 * beyond],
    [size, -beyond, beyond, size + 2 * beyond],
    [0, -beyond, size, beyond],
    [0, size, size, beyond],
  ] as const) {
    if (isNear({ x: Math.max(x, Math.min(x + width, hero.x)), y: Math.max(y, Math.min(y + height, hero.y)) }, hero))
      painter.rectangle('under', x, y, width, height, PALETTE.ink);
  }
}

function drawHero(game: Horde, { painter, time, at }: Canvas): void {
  const { hero, dragon, aim, outcome } = game.state;
  const { HORDE } = painter.looks;
  const place = at(hero);
  const hasFallen = outcome === 'lost';
  const walked = hero.dx === 0 && hero.dy === 0 ? 0 : time;
  painter.mark('floor', 'glow', place, 2.6, { tint: PALETTE.accent, alpha: 0.2 });
  painter.playing('floor', HORDE.hero, hasFallen ? 0 : walked, place, HERO_SIZE, {
    mirrored: aim.x < 0,
    angle: hasFallen ? -Math.PI / 2 : 0,
    ...(hero.safeTicks > 0 && { tint: PALETTE.danger }),
  });
  painter.rectangle('over', place.x - 0.47, place.y - 0.82, 0.94, 0.15, PALETTE.ink, 0.85);
  painter.rectangle('over', place.x - 0.45, place.y - 0.8, (0.9 * hero.health) / hero.maxHealth, 0.11, PALETTE.danger);
  if (hasFallen) return;

  painter.mark('air', 'spark', { x: place.x + aim.x * 0.95, y: place.y + aim.y * 0.95 }, 0.22, {
    tint: PALETTE.white,
    alpha: 0.7,
  });
  for (const { x, y } of pillarsOf(game))
    painter.playing('air', HORDE.pillar, time, { x: place.x + x, y: place.y + y }, 2 * PILLAR.radius, {
      angle: time / 3,
    });
  const { tripleLevel, blastLevel } = game.setup.rules.DRAGON;
  const growth = [tripleLevel, blastLevel].filter((level) => hero.level >= level).length;
  painter.playing('air', HORDE.dragon, time, at(dragon), 0.85 + 0.25 * growth, { angle: headingOf(dragon) });
}

function draw(game: Horde, canvas: Canvas): void {
  const { painter, time, at } = canvas;
  const { hero, boulders, orbs, enemies, shots } = game.state;
  const { HORDE } = painter.looks;
  const visible = <T extends Vector>(things: T[]): T[] => things.filter((thing) => isNear(thing, hero));
  drawGround(game, canvas);
  for (const boulder of visible(boulders))
    painter.playing('floor', HORDE.boulder, time, boulder, 2.15 * game.setup.rules.ARENA.boulderRadius, {
      angle: boulder.x,
    });
  for (const orb of visible(orbs))
    painter.playing('floor', HORDE.orb, time, at(orb), Math.min(0.8, 0.32 + orb.experience / 40));
  for (const enemy of visible(enemies)) {
    const { look, radius, tier } = kindOf(game, enemy);
    const [{ ani }, place] = [painter.looks[look], at(enemy)];
    if (tier !== 'common')
      painter.mark('floor', 'glow', place, radius * 4.5, {
        tint: tier === 'boss' ? PALETTE.danger : PALETTE.money,
        alpha: 0.45,
      });
    painter.sprite('floor', ani, loopFrame(ani.ticks, time + enemy.id), place, radius * PICTURE_TO_RADIUS, {
      angle: Math.atan2(hero.y - enemy.y, hero.x - enemy.x),
    });
    if (enemy.health < enemy.maxHealth)
      painter.rectangle(
        'over',
        place.x - radius,
        place.y - radius * 1.5,
        (2 * radius * enemy.health) / enemy.maxHealth,
        0.06,
        PALETTE.money,
      );
  }
  for (const shot of shots) painter.playing('air', HORDE[shot.from], time, at(shot), 0.6, { angle: headingOf(shot) });
  drawHero(game, canvas);
}

function react(game: Horde, event: HordeEvent, effects: Effects<Canvas>): void {
  const { looks } = skin.peek();
  const { HORDE } = looks;
  const flashes = !settings.peek().reducedFlashes;
  switch (event.type) {
    case 'slashed': {
      const angle = Math.atan2(event.direction.y, event.direction.x);
      const sweep = lasting<Canvas>(5, 'game', ({ painter, at }, gone) => {
        painter.playing(
          'air',
          HORDE.slash,
          gone * 5,
          at(game.state.hero),
          2 * event.range * (0.8 + 0.2 * easeOut(gone)),
          { angle: angle + 0.6 * (easeOut(gone) - 0.7), alpha: 0.85 * (1 - gone ** 2) },
        );
      });
      effects.add(sweep, 'information');
      return playSound(HORDE.slashSound, 'battle');
    }
    case 'bolt':
      effects.add(
        lasting(5, 'game', ({ painter, time }, gone) =>
          painter.stroke(
            BOLT,
            straight({ x: event.at.x + 0.6, y: event.at.y - 5 }, event.at),
            Math.floor(time),
            1 - gone,
          ),
        ),
        'information',
      );
      return playSound(HORDE.boltSound, 'battle');
    case 'blast':
      return effects.add(
        flashes
          ? flare(event.at, PALETTE.money, 2.6 * event.radius, 7)
          : ripple(event.at, PALETTE.money, 2 * event.radius),
      );
    case 'hit':
      effects.add(sparks(event.at, PALETTE.white, 2, 0.4));
      return effects.add(floating(compact(Math.round(event.damage)), event.at, PALETTE.white, 0.32));
    case 'killed': {
      const { look, radius } = kindOf(game, event);
      if (looks[look].dieAni)
        effects.add(playedOnce(looks[look].dieAni, event.at, radius * PICTURE_TO_RADIUS, { hold: 6 }));
      return playSound(looks[look].dieSound, 'battle');
    }
    case 'hurt':
      return playSound(HORDE.heroHurtSound, 'alert');
    case 'pickedUp':
      return playSound(HORDE.pickupSound, 'battle');
    case 'levelUp':
      effects.add(ripple({ ...game.state.hero }, PALETTE.money, 5), 'information');
      return playSound(HORDE.levelSound, 'alert');
    case 'waveStarted':
      return playCue('waveSound');
    case 'waveEnded':
      return playCue('clearSound');
    case 'ended':
      return playCue('defeatSound');
  }
}

function* control({ state }: Horde, pointer: Vector | undefined): Iterable<HordeCommand> {
  const steer = steering('horde');
  // The rules shorten a diagonal, so it is the direction and not the numbers that is compared.
  const scale = Math.max(1, Math.hypot(steer.x, steer.y));
  if (Math.hypot(steer.x / scale - state.steer.x, steer.y / scale - state.steer.y) > 1e-6)
    yield { type: 'steer', ...steer };
  const wanted = padStick('right') ?? (pointer && towards(CENTRE, pointer));
  const aim = wanted && { x: stepped(wanted.x), y: stepped(wanted.y) };
  if (aim && Math.abs(Math.atan2(aim.y, aim.x) - Math.atan2(state.aim.y, state.aim.x)) > 1e-6)
    yield { type: 'aim', ...aim };
}

export const HORDE_VIEW: ActionView<Horde> = {
  size: SIZE,
  music: 'blaze',
  isStill: ({ state }) => state.offer.length > 0,
  camera: ({ state }, { at }) => ({ x: at(state.hero).x - CENTRE.x, y: at(state.hero).y - CENTRE.y }),
  draw,
  react,
  control,
};
