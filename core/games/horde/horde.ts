import { ACTION_TICK_MS, distanceBetween, ORIGIN, perTick, toTicks, towards } from '../../play/bodies.ts';
import type { Achievement, Game } from '../../play/game.ts';
import { seededRandom } from '../../play/random.ts';
import type { Medal } from '../../play/records.ts';
import { SinglePlayerGame } from '../../play/stepped-game.ts';
import { Arena, scatterBoulders } from './arena.ts';
import { chase, runWaves } from './enemies.ts';
import { bonus, choose, collectOrbs } from './growth.ts';
import {
  CommandSchema,
  kindOf,
  type HordeCommand,
  type HordeEvent,
  type HordeRefusal,
  type HordeSetup,
  type HordeState,
  type World,
} from './model.ts';
import { sceneOf } from './scene.ts';
import { attack } from './weapons.ts';

const POINTS_PER_WAVE = 500;
/** There is no victory, so a medal is for reaching a wave. */
const MEDAL_WAVES: [Medal, number][] = [
  ['gold', 15],
  ['silver', 10],
  ['bronze', 5],
];
const MOST_ARMOUR = 0.9;

/** One game of Horde. Given a `state`, it carries on from there. */
export class Horde
  extends SinglePlayerGame<HordeSetup, HordeState, HordeCommand, HordeEvent, HordeRefusal>
  implements Game<HordeState, HordeCommand, HordeEvent, HordeRefusal>, World
{
  readonly tickMs = ACTION_TICK_MS;
  readonly commandSchema = CommandSchema;
  private readonly arena: Arena;

  constructor(setup: HordeSetup, state: HordeState = initialState(setup)) {
    super(setup, state);
    this.arena = new Arena(setup, state.boulders);
  }

  get stage(): Game['stage'] {
    return { unit: 'Wave', number: this.state.wave };
  }

  get stagesCleared(): number {
    return this.state.wave - 1;
  }

  scoreFor(_seat: number): number {
    return Math.round(this.state.score) + this.stagesCleared * POINTS_PER_WAVE;
  }

  achievementFor(seat: number): Achievement {
    const { wave } = this.state;
    return {
      reached: wave,
      medal: MEDAL_WAVES.find(([, needed]) => wave >= needed)?.[0] ?? null,
      score: this.scoreFor(seat),
    };
  }

  protected play(command: HordeCommand): HordeRefusal | null {
    if (command.type === 'choose') return choose(this, command.powerup);
    const { x, y } = command;
    // A diagonal is no faster than a straight line.
    if (command.type === 'aim') this.state.aim = towards(ORIGIN, command);
    else this.state.steer = distanceBetween(ORIGIN, command) > 1 ? towards(ORIGIN, command) : { x, y };
    return null;
  }

  step(): void {
    const { state, setup } = this;
    if (this.isOver) return;
    state.tick++;
    if (state.offer.length > 0) return;
    state.clock++;

    const { speed, radius } = setup.rules.HERO;
    const pace = perTick(speed * (1 + bonus(this, 'SPEED')));
    this.arena.walk(state.hero, radius, { x: state.steer.x * pace, y: state.steer.y * pace });
    runWaves(this);
    const scene = sceneOf(this, this.arena);
    attack(scene);
    chase(scene);
    collectOrbs(this);
    this.suffer();
  }

  /** Touching enemies hurts as much as the worst of them, and then not again for a moment. */
  private suffer(): void {
    const { hero, enemies, wave } = this.state;
    const { HERO, WAVES } = this.setup.rules;
    hero.health = Math.min(hero.maxHealth, hero.health + perTick(bonus(this, 'RECOVERY')));
    hero.safeTicks = Math.max(0, hero.safeTicks - 1);
    const touches =
      hero.safeTicks > 0
        ? []
        : enemies.filter((enemy) => distanceBetween(enemy, hero) < HERO.radius + kindOf(this, enemy).radius);
    if (touches.length === 0) return;
    const worst = touches.reduce((most, enemy) => Math.max(most, kindOf(this, enemy).damage), 0);
    hero.health = Math.max(
      0,
      hero.health - worst * (1 + WAVES.damageGrowth * (wave - 1)) * (1 - Math.min(MOST_ARMOUR, bonus(this, 'ARMOUR'))),
    );
    hero.safeTicks = toTicks(HERO.safeTime);
    if (hero.health === 0) Object.assign(this.state, { outcome: 'lost', offer: [] });
    this.emit({ type: hero.health === 0 ? 'ended' : 'hurt' });
  }
}

function initialState(setup: HordeSetup): HordeState {
  const { ARENA, HERO } = setup.rules;
  const random = seededRandom(setup.seed);
  const start = { x: ARENA.size / 2, y: ARENA.size / 2, dx: 0, dy: 0 };
  // prettier-ignore
  return {
    tick: 0, clock: 0, outcome: 'playing', random, nextId: 2, wave: 1, waveTick: 0, owed: 0, toughness: 1,
    hero: { ...start, id: 0, health: HERO.health, maxHealth: HERO.health, level: 1, experience: 0, safeTicks: 0 },
    steer: { x: 0, y: 0 }, aim: { x: 1, y: 0 }, dragon: { ...start, id: 1, cooldown: 0 },
    levels: { SLASH: 1 }, cooldowns: {}, offer: [], choicesOwed: 0,
    boulders: scatterBoulders(setup, start, random), enemies: [], shots: [], orbs: [], kills: 0, score: 0,
  };
}
