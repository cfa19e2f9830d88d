import { ACTION_TICK_MS, distanceBetween, moveBy, ORIGIN, sweeps } from '../../play/bodies.ts';
import type { Engine, Game } from '../../play/game.ts';
import { seededRandom } from '../../play/random.ts';
import type { Medal } from '../../play/records.ts';
import { SteppedGame } from '../../play/stepped-game.ts';
import { flyAlien, runWaves, WAVE_PAUSE_TICKS } from './aliens.ts';
import { setupLimits, stateLimits } from './consistency.ts';
import { CommandSchema, fullHealth, kindOf, SCREEN, SetupSchema, StateSchema } from './model.ts';
import type { Alien, Flight, PilotCommand, PilotEvent, PilotSetup, PilotState } from './model.ts';
import { fireCannon, flyShip } from './ship.ts';

const SHOT_RADIUS = 0.1;
const EVADED_SHARE = 0.5;
/** The share of the ship's health that must be left. */
const MEDALS: [Medal, number][] = [
  ['gold', 0.8],
  ['silver', 0.4],
  ['bronze', 0],
];

type Shot = PilotState['shots'][number];

/** One flight. Given a `state`, it carries on from there. */
export class Pilot
  extends SteppedGame<PilotSetup, PilotState, PilotEvent>
  implements Game<PilotState, PilotCommand, PilotEvent>, Flight
{
  readonly tickMs = ACTION_TICK_MS;

  constructor(setup: PilotSetup, state: PilotState = initialState(setup)) {
    super(setup, state);
  }

  get stage(): Game['stage'] {
    return { unit: 'Wave', number: this.state.wave };
  }

  get score(): number {
    return this.state.score;
  }

  get medal(): Medal | null {
    const left = this.state.ship.health / fullHealth(this.setup);
    return this.outcome === 'won' ? (MEDALS.find(([, share]) => left >= share)?.[0] ?? null) : null;
  }

  apply({ type, ...controls }: PilotCommand): string | null {
    if (this.outcome !== 'playing') return 'The flight is over';
    this.state.controls = controls;
    return null;
  }

  step(): void {
    const { state } = this;
    if (this.outcome !== 'playing') return;
    state.tick++;
    flyShip(this);
    for (const alien of state.aliens) flyAlien(this, alien);
    state.shots = state.shots.filter((shot) => fly(shot, () => this.hitsAlien(shot)));
    state.alienShots = state.alienShots.filter((shot) => fly(shot, () => this.hitsShip(shot)));
    fireCannon(this);
    state.aliens = state.aliens.filter((alien) => this.stays(alien));
    if (state.ship.health > 0) return runWaves(this);
    state.outcome = 'lost';
    this.emit({ type: 'ended' });
  }

  private hitsAlien(shot: Shot): boolean {
    const alien = this.state.aliens.find(
      (each) => each.health > 0 && each.y > 0 && sweeps(shot, each, kindOf(this, each).radius + SHOT_RADIUS),
    );
    if (!alien) return false;
    alien.health -= shot.damage;
    this.emit({ type: 'hit', alien: alien.id, at: { x: shot.x, y: shot.y } });
    return true;
  }

  private hitsShip(shot: Shot): boolean {
    const isHit = sweeps(shot, this.state.ship, this.setup.frame.radius);
    if (isHit) this.hurt(shot.damage);
    return isHit;
  }

  /** Settles a collision, and scores an alien that is destroyed or has gone by. */
  private stays(alien: Alien): boolean {
    const { state } = this;
    const { radius, score } = kindOf(this, alien);
    if (alien.health > 0 && distanceBetween(alien, state.ship) < radius + this.setup.frame.radius) {
      const ours = state.ship.health;
      this.hurt(alien.health);
      alien.health -= ours;
    }
    if (alien.health <= 0) {
      [state.kills, state.score] = [state.kills + 1, state.score + score];
      this.emit({ type: 'destroyed', kind: alien.kind, at: { x: alien.x, y: alien.y } });
      return false;
    }
    if (alien.y <= SCREEN.height + radius) return true;
    [state.evaded, state.score] = [state.evaded + 1, state.score + Math.floor(score * EVADED_SHARE)];
    return false;
  }

  private hurt(damage: number): void {
    this.state.ship.health = Math.max(0, this.state.ship.health - damage);
    this.emit({ type: 'hurt' });
  }
}

/** Returns whether the shot flies on. */
function fly(shot: Shot, hits: () => boolean): boolean {
  moveBy(shot, shot.dx, shot.dy);
  shot.rangeLeft -= distanceBetween(ORIGIN, { x: shot.dx, y: shot.dy });
  return !hits() && shot.rangeLeft > 0;
}

function initialState(setup: PilotSetup): PilotState {
  // prettier-ignore
  return {
    tick: 0, outcome: 'playing', random: seededRandom(setup.seed), nextId: 1, wave: 1, arrived: 0, wait: WAVE_PAUSE_TICKS,
    controls: { x: 0, y: 0, fire: false, stabilise: false },
    ship: { id: 0, x: SCREEN.width / 2, y: SCREEN.height - 2, dx: 0, dy: 0, speedX: 0, speedY: 0, health: fullHealth(setup), cooldown: 0 },
    aliens: [], shots: [], alienShots: [], score: 0, kills: 0, evaded: 0,
  };
}

export const PILOT_ENGINE: Engine<Pilot> = {
  setup: SetupSchema,
  state: StateSchema,
  command: CommandSchema,
  consistency: { setup: setupLimits, state: stateLimits },
  create: (setup, state) => new Pilot(setup, state),
  details: ({ state }) => ({ wave: state.wave, health: state.ship.health, kills: state.kills }),
};
