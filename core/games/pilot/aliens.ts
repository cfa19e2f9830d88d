import { LIMITS } from '../../formats/limits.ts';
import { clamp, moveBy, perTick, toTicks, towards, turned, wave, type Vector } from '../../play/bodies.ts';
import { nextFraction } from '../../play/random.ts';
import { kindOf, SCREEN, type Alien, type AlienKind, type Flight } from './model.ts';

export const WAVE_PAUSE_TICKS = 150;
const DOWN = { x: 0, y: 1 };
const WEAVE_TICKS = 170;
/** Where a boss stays, in cells from the top. */
const HOLD_AT = 2;
/** Aliens hold their fire this near the bottom, where the ship could not answer or see it coming. */
const CEASEFIRE = 3;
const SPREAD = [-0.045, 0, 0.045];
const RING_SHOTS = 12;

/** Each gives a heading, in multiples of the alien's speed. */
const MOVEMENTS: Record<AlienKind['movement'], (alien: Alien, ship: Vector) => Vector> = {
  drift: () => DOWN,
  weave: ({ age, side }) => ({ x: 1.5 * side * wave(age / WEAVE_TICKS + 0.25), y: 1 }),
  dive: (alien, ship) => ({ x: alien.y < ship.y ? clamp(ship.x - alien.x, -0.5, 0.5) : 0, y: 1 }),
  strafe: ({ side }) => ({ x: side, y: 0.45 }),
  hold: ({ y, side }) => (y < HOLD_AT ? DOWN : { x: side, y: 0 }),
};

/** Each gives the directions of one volley. */
const VOLLEYS: Record<AlienKind['fire'], (aim: Vector, alien: Alien) => Vector[]> = {
  none: () => [],
  straight: () => [DOWN],
  aimed: (aim) => [aim],
  spread: (aim) => SPREAD.map((turns) => turned(turns, aim)),
  ring: (aim, alien) => [
    ...VOLLEYS.spread(aim, alien),
    ...Array.from({ length: RING_SHOTS }, (_, index) => turned(index / RING_SHOTS + alien.age / 1000)),
  ],
};

/** Brings on the next alien when it is due. A wave starts once the one before it is all destroyed or gone by. */
export function runWaves(flight: Flight): void {
  const { state, setup } = flight;
  const { kinds = [], interval = 0 } = setup.waves[state.wave - 1] ?? {};
  const kind = kinds[state.arrived];
  if (kind === undefined) {
    if (state.aliens.length > 0) return;
    if (state.wave >= setup.waves.length) state.outcome = 'won';
    else Object.assign(state, { wave: state.wave + 1, arrived: 0, wait: WAVE_PAUSE_TICKS });
    return flight.emit({ type: state.outcome === 'won' ? 'ended' : 'waveStarted' });
  }
  if (state.aliens.length >= LIMITS.creeps || --state.wait > 0) return;
  const { radius, health, reload } = kindOf(flight, { kind });
  const roll = (): number => nextFraction(state.random);
  const x = 1 + radius + roll() * (SCREEN.width - 2 - 2 * radius);
  state.aliens.push({
    id: state.nextId++,
    kind,
    x,
    y: -radius,
    dx: 0,
    dy: 0,
    health,
    age: 0,
    side: roll() < 0.5 ? -1 : 1,
    cooldown: toTicks(reload * (0.3 + roll() / 2)),
  });
  [state.arrived, state.wait] = [state.arrived + 1, toTicks(interval)];
}

export function flyAlien(flight: Flight, alien: Alien): void {
  const { state } = flight;
  const { movement, fire, speed, radius, reload, shotSpeed, damage } = kindOf(flight, alien);
  const heading = MOVEMENTS[movement](alien, state.ship);
  const x = alien.x + heading.x * perTick(speed);
  const within = clamp(x, radius, SCREEN.width - radius);
  if (within !== x) alien.side = -alien.side;
  moveBy(alien, within - alien.x, heading.y * perTick(speed));
  alien.age++;

  if (alien.y < 0 || alien.y > SCREEN.height - CEASEFIRE || --alien.cooldown > 0) return;
  alien.cooldown = toTicks(reload);
  const room = Math.max(0, LIMITS.shots - state.alienShots.length);
  const directions = VOLLEYS[fire](towards(alien, state.ship), alien).slice(0, room);
  for (const { x: across, y: down } of directions) {
    const move = { dx: across * perTick(shotSpeed), dy: down * perTick(shotSpeed) };
    state.alienShots.push({ id: state.nextId++, x: alien.x, y: alien.y, ...move, damage, rangeLeft: SCREEN.width });
  }
  if (directions.length > 0) flight.emit({ type: 'alienFired' });
}
