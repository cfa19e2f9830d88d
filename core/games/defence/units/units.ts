import { micros } from '../quantities.ts';
import type { GameName } from '../rules/choices.ts';
import type { DefenceConfig } from '../rules/config.ts';
import { creepChanges, statChanges, USUAL_CREEP, USUAL_STATS } from './convert.ts';
import { flatten, flattenAll, gamesOf, ownKeys, upgradesReached, type Flattened, type UnitEntries } from './entries.ts';
import { classicTowers } from './import-classic.ts';
import { rosterCreeps, rosterTowers } from './import-roster.ts';
import { usualValues, type UnitKind, type Written } from './keys.ts';
import type { CreepKind, SpellKind, StatusKind, TowerKind, UpgradeLine } from './kinds.ts';

type Offered<T> = T & { games: readonly GameName[] };

/** Every unit of a config, from units.ini and from the files that are imported into it. */
export interface Units {
  towers: Offered<TowerKind>[];
  creeps: CreepKind[];
  statuses: StatusKind[];
  spells: Offered<SpellKind>[];
}

/** As they are in one game. */
export function unitsOf(config: DefenceConfig, game: GameName): Units {
  const entries = config.units;
  const [towers, creeps] = [[...classicTowers(config), ...rosterTowers(config)], rosterCreeps(config, game)];
  return {
    towers: flattenAll(entries, 'TOWER').map((entry) => ({
      ...towerKind(
        entry,
        towers.find(({ id }) => id === entry.root),
        entries,
        game,
      ),
      games: gamesOf(entry),
    })),
    creeps: flattenAll(entries, 'CREEP').map((entry) => {
      const base = creeps.find(({ id }) => id === entry.root);
      // A copy of a cheap creep that is made tougher for a wave must not go on sale in Tower Wars by accident.
      const price = ownKeys(entries, 'CREEP', entry.id).price ?? (base?.id === entry.id ? base.price : 0);
      return { health: 1, ...USUAL_CREEP, ...base, ...creepChanges(entry.keys), price, ...identityOf(entry, base) };
    }),
    statuses: flattenAll(entries, 'STATUS').map(statusKind),
    spells: flattenAll(entries, 'SPELL').map((entry) => ({ ...spellKind(entry), games: gamesOf(entry) })),
  };
}

/** Those of some towers or spells that are on offer in a game. */
export function offeredIn<T>(game: GameName, units: readonly Offered<T>[]): T[] {
  return units.filter(({ games }) => games.includes(game)).map(withoutGames);
}

export function withoutGames<T>({ games, ...unit }: Offered<T>): T {
  return unit as T;
}

/** "brood-mother" is shown as "Brood mother". */
export function nameFrom(id: string): string {
  return id.replaceAll(/[-_]/g, ' ').replace(/^./u, (letter) => letter.toUpperCase());
}

function identityOf(
  { id, keys }: Flattened<UnitKind>,
  base?: { id: string; name: string | null },
): Pick<TowerKind, 'id' | 'name' | 'description'> {
  return { id, name: keys.name ?? (base?.id === id ? base.name : nameFrom(id)), description: keys.description ?? null };
}

function withUsual<Kind extends UnitKind>(kind: Kind, keys: Written<Kind>): Required<Written<Kind>> {
  return { ...usualValues(kind), ...keys } as Required<Written<Kind>>;
}

function towerKind(
  entry: Flattened<'TOWER'>,
  base: TowerKind | undefined,
  entries: UnitEntries,
  game: GameName,
): TowerKind {
  const { keys } = entry;
  const usual = withUsual('TOWER', keys);
  return {
    ...identityOf(entry, base),
    cost: keys.cost ?? base?.cost ?? 0,
    strategy: keys.strategy ?? base?.strategy ?? usual.strategy,
    stats: { ...(base?.stats ?? USUAL_STATS), ...statChanges(keys) },
    upgrades: base && !keys.upgrades ? base.upgrades : upgradeLines(entries, usual.upgrades, game),
    looks: base && !keys.look ? base.looks : [usual.look],
  };
}

function upgradeLines(entries: UnitEntries, listed: readonly string[], game: GameName): UpgradeLine[] {
  const reached = [...upgradesReached(entries, listed).keys()].map((id) => flatten(entries, 'UPGRADE', id));
  const all = reached.map((entry) => {
    const openers = listed.includes(entry.id)
      ? []
      : reached.filter((other) => other !== entry && other.keys.upgrades?.includes(entry.id)).map(({ id }) => id);
    const needs = [...(entry.keys.requires ?? []), ...(openers.length === 1 ? openers : [])];
    return { ...entry, needs, needsOneOf: openers.length > 1 ? openers : [] };
  });
  // One pass for each upgrade finds all that can be come by in this game.
  const ids = new Set<string>();
  for (let pass = 0; pass < all.length; pass++)
    for (const { id, keys, needs, needsOneOf } of all) {
      const isOpen =
        needs.every((other) => ids.has(other)) &&
        (needsOneOf.length === 0 || needsOneOf.some((other) => ids.has(other)));
      if (isOpen && (keys.games?.includes(game) ?? true)) ids.add(id);
    }
  const offered = all.filter(({ id }) => ids.has(id));
  const linesWhere = (test: (other: (typeof all)[number]) => boolean | undefined): number[] =>
    offered.flatMap((other, line) => (test(other) ? line : []));

  return offered.map((upgrade) => {
    const { id, keys, needs, needsOneOf } = upgrade;
    const { cost = 0, look, strategy } = keys;
    return {
      ...identityOf(upgrade),
      levels: [{ cost, changes: { ...statChanges(keys), ...(look && { look }), ...(strategy && { strategy }) } }],
      requires: linesWhere((other) => needs.includes(other.id)),
      requiresOneOf: linesWhere((other) => needsOneOf.includes(other.id)),
      excludes: linesWhere(
        (other) => other !== upgrade && (keys.excludes?.includes(other.id) || other.keys.excludes?.includes(id)),
      ),
    };
  });
}

function statusKind({ id, keys }: Flattened<'STATUS'>): StatusKind {
  const { duration, stacks, colour, speedFactor, damagePerSecond, damageTakenFactor } = withUsual('STATUS', keys);
  // prettier-ignore
  return {
    id, name: keys.name ?? nameFrom(id), description: keys.description ?? null, duration: micros(duration),
    stacks, colour, speedFactor, damagePerSecond, damageType: keys.damageType ?? id, damageTakenFactor,
  };
}

function spellKind({ id, keys }: Flattened<'SPELL'>): SpellKind {
  const all = withUsual('SPELL', keys);
  const { cost, cooldown, look, strategy } = all;
  // prettier-ignore
  return {
    id, name: keys.name ?? nameFrom(id), description: keys.description ?? null,
    cost, cooldown: micros(cooldown), look, strategy, stats: { ...USUAL_STATS, ...statChanges(all) },
  };
}
