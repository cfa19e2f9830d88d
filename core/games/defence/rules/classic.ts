import { LIMITS } from '../../../formats/limits.ts';
import { CREEP_SECTIONS, TOWER_FAMILIES } from '../../../formats/theme/sections.ts';
import type { TowerEntry, UpgradeLevel } from '../../../formats/tower-file.ts';
import type { WavePlan } from '../../../formats/waves.ts';
import { micros, TICKS_PER_SECOND } from '../quantities.ts';
import type { DefenceConfig } from './config.ts';
import type { CreepKind, Stats, TowerKind } from './kinds.ts';
import { ONE_PLAYER, type Rules } from './rules.ts';

const [GUN, EMP, , SILO, TESLA, ION] = TOWER_FAMILIES;

/** The five towers in the order of TowerConfiguration.txt. */
const KINDS = [
  { shot: 'simple', weapon: 'shot', strategy: 'farthest', looks: GUN },
  { shot: 'multi', weapon: 'burst', strategy: 'farthest', looks: TESLA },
  { shot: 'sniper', weapon: 'shot', strategy: 'farthest', looks: ION },
  { shot: 'slowing', weapon: 'shot', strategy: 'farthest', looks: EMP },
  { shot: 'bomb', weapon: 'shot', strategy: 'random', looks: SILO },
] as const;

export function classicRules(config: DefenceConfig): Rules {
  const { DIFFICULTY, TOWERS, SHOTS, CREEPS } = config.classic;
  return {
    seats: ONE_PLAYER,
    income: 0,
    money: scaled(config.towers.money, DIFFICULTY.money, 0),
    lives: scaled(config.towers.lives, DIFFICULTY.lives, 1),
    towers: KINDS.flatMap((kind, index) => {
      const entry = config.towers.towers[index];
      return entry ? [towerKind(entry, kind, config.classic)] : [];
    }),
    creeps: creepKinds(config),
    waves: withHealthScaled(config.waves, DIFFICULTY.health),
    strategies: ['farthest', 'last', 'closest', 'strongest', 'weakest', 'random'],
    war: null,
    canLock: false,
    placement: 'free',
    actionTicks: 0,
    upgradeRestartsReload: false,
    sellShare: TOWERS.sellShare,
    rangeTest: 'touching',
    creepRadius: CREEPS.radius,
    shotRadius: SHOTS.radius,
    slowStacking: 'latest',
    wholeSpeeds: false,
    queueGap: CREEPS.queue ? 2 * CREEPS.radius : null,
    sandbox: false,
  };
}

function scaled(value: number, factor: number, least: number): number {
  return Math.min(LIMITS.amount, Math.max(least, Math.round(value * factor)));
}

export function withHealthScaled({ waves, repeat }: WavePlan, factor: number): WavePlan {
  return {
    waves: waves.map(({ batches }) => ({
      batches: batches.map((batch) => ({ ...batch, health: scaled(batch.health, factor, 1) })),
    })),
    repeat,
  };
}

function towerKind(
  entry: TowerEntry,
  kind: (typeof KINDS)[number],
  { TOWERS, SHOTS }: DefenceConfig['classic'],
): TowerKind {
  const slows = kind.shot === 'slowing';
  return {
    name: entry.name,
    cost: entry.cost,
    weapon: { kind: kind.weapon, speed: SHOTS[kind.shot] / TICKS_PER_SECOND },
    splashShape: 'circle',
    strategy: kind.strategy,
    stats: {
      damage: entry.damage,
      range: entry.range,
      reload: micros(entry.reload),
      splashRadius: kind.shot === 'bomb' ? TOWERS.explosionSize / 2 : 0,
      splashFalloff: 0,
      slowFactor: slows ? TOWERS.slowAmount : 1,
      slowTime: slows ? micros(TOWERS.slowDuration) : 0,
    },
    upgrades: entry.upgrades.map(({ name, levels }) => ({
      name,
      levels: levels.map((level) => ({ cost: level.cost, changes: changesOf(level) })),
    })),
    looks: kind.looks,
  };
}

function changesOf({ type, value }: UpgradeLevel): Partial<Stats> {
  switch (type) {
    case 'd':
      return { damage: value };
    case 'r':
      return { range: value };
    case 't':
      return { reload: micros(value) };
    case 'e':
      // An explosion's size is its diameter.
      return { splashRadius: value / 2 };
    case 'sa':
      return { slowFactor: value };
    case 'sd':
      return { slowTime: micros(value) };
  }
}

/** A Classic batch sets health, speed and reward itself, and takes only its special ability from the roster. */
function creepKinds({ rosterCreeps, classic }: DefenceConfig): CreepKind[] {
  return CREEP_SECTIONS.map((look) => {
    const { speed, regeneration, slowImmune } = rosterCreeps[look];
    const regained = regeneration > 0 ? classic.CREEPS.regeneration / TICKS_PER_SECOND : 0;
    return { look, health: 1, speed, bounty: 0, price: 0, income: 0, regeneration: regained, slowImmune };
  });
}
