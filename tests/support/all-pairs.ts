import type { Defence } from '../../core/games/defence/defence.ts';
import { TICK } from '../../core/games/defence/quantities.ts';
import { freshCreep } from './crowded-scene.ts';

/**
 * The beam scene's rules, written the plain way: a creep is an object, and every tower looks at every creep in every
 * tick. It is both the yardstick for the engine's speed and a check on its choice of targets.
 */
export class AllPairs {
  private readonly rules;
  private readonly legs;
  private readonly end;
  private readonly towers;
  private creeps;
  private entering: number[] = [];
  private nextId;

  constructor(game: Defence) {
    const [board] = game.boards;
    const {
      routes: [route],
      rules,
      state,
    } = board;
    [this.rules, this.legs, this.end, this.nextId] = [rules, route.legs, route.end, state.nextId];
    this.towers = board.towers.map(({ id, x, y, strategy, reloadLeft, stats }) => {
      return { id, x, y, strategy, reloadLeft, range: stats.range, reload: stats.reload, damage: stats.damage };
    });
    this.creeps = board.creeps.all().map((creep) => this.creepFrom(creep));
    this.creeps.sort((a, b) => a.id - b.id);
  }

  /** Returns the shots fired, as "tower>creep". */
  step() {
    const shots: string[] = [];
    for (const tower of this.towers) {
      const target = this.targetOf(tower);
      tower.reloadLeft = Math.max(0, tower.reloadLeft - TICK);
      if (!target || tower.reloadLeft > 0) continue;
      target.health -= tower.damage;
      tower.reloadLeft = tower.reload;
      shots.push(`${tower.id}>${target.id}`);
    }
    for (const creep of this.creeps) {
      creep.progress = Math.min(this.end, creep.progress + creep.speed);
      creep.health = Math.min(creep.maxHealth, creep.health + creep.regain);
      this.place(creep);
    }
    const escaped = this.creeps.filter(({ progress }) => progress >= this.end);
    this.creeps = this.creeps.filter(({ progress }) => progress < this.end);
    for (const kind of this.entering) this.creeps.push(this.creepFrom(freshCreep(this.rules, this.nextId++, kind)));
    this.entering = escaped.map(({ kind }) => kind);
    return shots;
  }

  private targetOf({ x, y, range, strategy }) {
    let best;
    let bestRank = -Infinity;
    for (const creep of this.creeps) {
      const squared = (creep.x - x) * (creep.x - x) + (creep.y - y) * (creep.y - y);
      if (squared >= range * range) continue;
      const rank = rankOf(creep, squared, strategy);
      if (rank <= bestRank) continue;
      best = creep;
      bestRank = rank;
    }
    return best;
  }

  private creepFrom({ id, kind, health, maxHealth, speed, progress }) {
    const usual = this.rules.creeps[kind];
    const regain = (usual.regeneration * maxHealth) / usual.health;
    return this.place({ id, kind, health, maxHealth, regain, speed, progress, leg: 0, x: 0, y: 0 });
  }

  private place(creep) {
    while (creep.progress >= this.legs[creep.leg].to && creep.leg < this.legs.length - 1) creep.leg++;
    const { x, y, dx, dy, from, to } = this.legs[creep.leg];
    const share = (creep.progress - from) / (to - from);
    creep.x = x + dx * share;
    creep.y = y + dy * share;
    return creep;
  }
}

function rankOf(creep, squaredDistance: number, strategy: string) {
  switch (strategy) {
    case 'closest':
      return -squaredDistance;
    case 'farthest':
      return creep.progress;
    case 'fastest':
      return creep.speed;
    case 'strongest':
      return creep.health;
    default:
      return -creep.health;
  }
}
