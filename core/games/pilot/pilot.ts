import { ACTION_TICK_MS, distanceBetween, moveBy, ORIGIN, sweeps } from '../../play/bodies.ts';
import type { Achievement, Game } from '../../play/game.ts';
import { seededRandom } from '../../play/random.ts';
import type { Medal } from '../../play/records.ts';
import { SinglePlayerGame } from '../../play/stepped-game.ts';
import { flyAlien, runWaves, WAVE_PAUSE_TICKS } from './aliens.ts';
import {
  CommandSchema,
  fullHealth,
  kindOf,
  SCREEN,
  type Alien,
  type Flight,
  type PilotCommand,
  type PilotEvent,
  type PilotSetup,
  type PilotState,
} from './model.ts';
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
  extends SinglePlayerGame<PilotSetup, PilotState, PilotCommand, PilotEvent>
  implements Game<PilotState, PilotCommand, PilotEvent, never>, Flight
{
  readonly tickMs = ACTION_TICK_MS;
  readonly commandSchema = CommandSchema;

  constructor(setup: PilotSetup, state: PilotState = initialState(setup)) {
    super(setup, state);
  }

  get stage(): Game['stage'] {
    return { unit: 'Wave', number: this.state.wave };
  }

  get stagesCleared(): number {
    return this.state.wave - 1;
  }

  scoreFor(_seat: number): number {
    return this.state.score;
  }

  achievementFor(_seat: number): Achievement {
    const { ship, outcome, wave, score } = this.state;
    const left = ship.health / fullHealth(this.setup);
    const medal = outcome === 'won' ? (MEDALS.find(([, share]) => left >= share)?.[0] ?? null) : null;
    return { reached: wave, medal, score };
  }

  protected play({ type, ...controls }: PilotCommand): null {
    this.state.controls = controls;
    return null;
  }

  step(): void {
    const { state } = this;
    if (this.isOver) return;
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
