import { SECOND, TICKS_PER_SECOND } from '../quantities.ts';
import type { DefenceConfig } from '../rules/config.ts';
import { flatten, flattenAll } from './entries.ts';
import type { Stats } from './kinds.ts';
import { unitsOf } from './units.ts';

/** Every unit of a config for `check --json`, in the seconds and cells of the files. */
export function listUnits(config: DefenceConfig): Record<string, { id: string }[]> {
  const { towers, creeps, statuses, spells } = unitsOf(config, 'survivor');
  return {
    towers: towers.map(({ stats, looks, upgrades, ...tower }) => ({
      ...tower,
      look: looks[0],
      ...figuresOf(stats),
      upgrades: flatten(config.units, 'TOWER', tower.id).keys.upgrades ?? [],
    })),
    upgrades: flattenAll(config.units, 'UPGRADE').map(({ id, keys }) => ({ id, ...keys })),
    statuses: statuses.map((status) => ({ ...status, duration: status.duration / SECOND })),
    creeps: creeps.map(({ regenerationBasis, every, ...creep }) => ({
      ...creep,
      shieldDelay: creep.shieldDelay / SECOND,
      regeneration: perSecond(creep.regeneration),
      every: every && { seconds: every.interval / SECOND, abilities: every.abilities },
    })),
    spells: spells.map(({ stats, ...spell }) => ({ ...spell, cooldown: spell.cooldown / SECOND, ...figuresOf(stats) })),
  };
}

/** Rounded, to undo the division by the tick rate. */
function perSecond(perTick: number): number {
  return Number((perTick * TICKS_PER_SECOND).toPrecision(12));
}

function figuresOf({ look, acceleration, fuseDistance, ...stats }: Stats): object {
  const hits = stats.hits === 'both' ? ['ground', 'air'] : [stats.hits];
  return { ...stats, reload: stats.reload / SECOND, speed: perSecond(stats.speed), hits };
}
