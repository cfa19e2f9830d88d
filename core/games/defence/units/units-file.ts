import type { ConfigFile } from '../../../formats/config-file.ts';
import { findCircle } from '../../../formats/find-circle.ts';
import { readIniEntries, type EntryPlaces } from '../../../formats/ini-entries.ts';
import type { DescribedKey } from '../../../formats/key-table.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { ProblemLog, quote, type Parsed } from '../../../formats/problems.ts';
import { suggestion } from '../../../formats/suggestion.ts';
import { keysOf } from '../../../formats/text.ts';
import { isNumber } from '../../../formats/values.ts';
import { GAME_NAMES } from '../rules/choices.ts';
import {
  flatten,
  flattenAll,
  gamesOf,
  idsOf,
  IMPORTED,
  ownKeys,
  upgradesReached,
  type UnitEntries,
} from './entries.ts';
import { MOST_UPGRADES, UNIT_KEYS, usualValues, type UnitKind } from './keys.ts';

export const UNITS_FILE: ConfigFile<UnitEntries> = {
  path: 'units.ini',
  schema: UNIT_KEYS,
  parse: (file, text, layers) => parseUnitsFile(file, text, layers?.below),
};

const KINDS = keysOf(UNIT_KEYS);

interface Check {
  entries: UnitEntries;
  log: ProblemLog;
  places: EntryPlaces;
}

export function parseUnitsFile(file: string, text: string, below: UnitEntries = {}): Parsed<UnitEntries> {
  const log = new ProblemLog(file);
  const builtIn = KINDS.flatMap((kind) => (IMPORTED[kind] ?? []).map((id) => `${kind} ${id}`));
  const { entries, places } = readIniEntries(text, UNIT_KEYS, below, log, {
    builtIn,
    mostOfAKind: LIMITS.unitsOfAKind,
  });
  // Each check relies on those before it.
  for (const check of [
    checkExtends,
    checkRequiredKeys,
    checkUpgrades,
    checkSpawning,
    checkShops,
    checkDamageTypes,
    checkIdleKeys,
  ])
    if (log.errorCount === 0) check({ entries, log, places });
  return log.result(entries);
}

/** Reports a circle at one of the lines of this file that make it. Returns whether there is one. */
function reportCircle(check: Check, kind: UnitKind, keys: string[], next: (id: string) => readonly string[]): boolean {
  const circle = findCircle(idsOf(check.entries, kind), next);
  if (!circle) return false;
  const sections = circle.map((id) => `${kind} ${id}`);
  check.log.error(
    check.places.of(sections, keys),
    `[${sections[0]}] leads back to itself through ${keys.join(' or ')}: ${circle.join(', ')}.`,
  );
  return true;
}

function checkExtends(check: Check): void {
  for (const kind of KINDS)
    reportCircle(check, kind, ['extends'], (id) => [ownKeys(check.entries, kind, id).extends ?? []].flat());
}

function checkRequiredKeys({ entries, log, places }: Check): void {
  for (const id of idsOf(entries, 'CREEP').filter(isNumber))
    log.error(
      places.of([`CREEP ${id}`]),
      `A wave would read ${quote(id)} as a number; give the creep an id with a letter.`,
    );
  for (const kind of KINDS) {
    const needed = Object.entries<DescribedKey<unknown>>(UNIT_KEYS[kind]).filter(([, type]) => type.isRequired);
    for (const { id, keys, root } of flattenAll(entries, kind))
      for (const [name, type] of root ? [] : needed)
        if (!(name in keys)) log.error(places.of([`${kind} ${id}`]), `[${kind} ${id}] needs ${name}: ${type.accepts}.`);
  }
}

function checkUpgrades(check: Check): void {
  const { entries, log, places } = check;
  const requirementsOf = (id: string): string[] => flatten(entries, 'UPGRADE', id).keys.requires ?? [];
  if (reportCircle(check, 'UPGRADE', ['requires'], requirementsOf)) return;

  for (const { id, keys } of flattenAll(entries, 'TOWER')) {
    const reached = upgradesReached(entries, keys.upgrades ?? []);
    const offered = [...reached.keys()];
    const place = places.of(
      [`TOWER ${id}`, ...offered.map((upgrade) => `UPGRADE ${upgrade}`)],
      ['upgrades', 'requires'],
    );
    if (offered.length > MOST_UPGRADES)
      log.error(place, `[TOWER ${id}] comes to ${offered.length} upgrades; the limit is ${MOST_UPGRADES}.`);
    const needsOf = (upgrade: string): string[] => [...requirementsOf(upgrade), reached.get(upgrade) ?? []].flat();
    const circle = findCircle(offered, needsOf);
    if (circle) log.error(place, `In [TOWER ${id}], these upgrades wait for each other: ${circle.join(', ')}.`);
    for (const upgrade of offered)
      for (const missing of requirementsOf(upgrade).filter((needed) => !reached.has(needed)))
        log.error(place, `[TOWER ${id}] offers ${upgrade}, which requires ${missing}; add ${missing} to its upgrades.`);
  }
}

function checkSpawning(check: Check): void {
  const { entries, log, places } = check;
  const spawnedBy = (id: string): string[] => {
    const { onDeath = [], every } = flatten(entries, 'CREEP', id).keys;
    return [...onDeath, ...(every?.abilities ?? [])].flatMap((ability) => (ability.kind === 'spawn' ? ability.id : []));
  };
  if (reportCircle(check, 'CREEP', ['onDeath', 'every'], spawnedBy)) return;

  const known = new Map<string, number>();
  const descendantsOf = (id: string): number => {
    const children = flatten(entries, 'CREEP', id).keys.onDeath ?? [];
    const sum = known.get(id) ?? children.reduce((all, child) => all + child.count * (1 + descendantsOf(child.id)), 0);
    known.set(id, sum);
    return sum;
  };
  for (const id of idsOf(entries, 'CREEP').filter((each) => descendantsOf(each) > LIMITS.descendants))
    log.error(
      places.of(
        [id, ...spawnedBy(id)].map((each) => `CREEP ${each}`),
        ['onDeath'],
      ),
      `The death of [CREEP ${id}] leads to ${descendantsOf(id)} creeps in all; the limit is ${LIMITS.descendants}.`,
    );
}

function checkShops({ entries, log, places }: Check): void {
  const towers = flattenAll(entries, 'TOWER');
  for (const game of GAME_NAMES.filter((name) => !towers.some((tower) => gamesOf(tower).includes(name))))
    log.error(
      places.of(
        towers.map(({ id }) => `TOWER ${id}`),
        ['games'],
      ),
      `No tower is left on sale in ${game}; at least one has to list it in games.`,
    );
}

/** Keys that are legal and can do nothing. Only those that this file sets are reported. */
function checkIdleKeys({ entries, log, places }: Check): void {
  const warn = (section: string, keys: string[] | undefined, message: string): void => {
    const place = places.of([section], keys);
    if (typeof place !== 'number') log.warn(place, message);
  };
  for (const kind of ['TOWER', 'SPELL'] as const)
    for (const { id, keys } of flattenAll(entries, kind)) {
      const { attack = usualValues(kind).attack } = keys;
      // An upgrade may give it another attack.
      if ('upgrades' in keys && keys.upgrades?.length) continue;
      if (attack === 'pulse')
        warn(`${kind} ${id}`, ['area', 'count'], 'This is not used, since a pulse hits all in its range.');
      if (attack === 'none') warn(`${kind} ${id}`, ['area', 'effects', 'damage'], 'This is not used with attack=none.');
    }
  const offered = new Set(
    flattenAll(entries, 'TOWER').flatMap(({ keys }) => [...upgradesReached(entries, keys.upgrades ?? []).keys()]),
  );
  const upgrades = flattenAll(entries, 'UPGRADE');
  for (const { id, keys } of upgrades) {
    if (!offered.has(id) && upgrades.every((other) => other.keys.extends !== id))
      warn(`UPGRADE ${id}`, undefined, `No tower has ${id} among its upgrades.`);
    const both = keys.requires?.find((other) => keys.excludes?.includes(other));
    if (both) warn(`UPGRADE ${id}`, ['excludes'], `It both requires and excludes ${both}, so it can never be bought.`);
  }
}

/** Any word is a damage type, so a slip in one would go unnoticed. */
function checkDamageTypes({ entries, log, places }: Check): void {
  const dealt = [
    'physical',
    ...(['TOWER', 'UPGRADE', 'SPELL'] as const).flatMap((kind) =>
      flattenAll(entries, kind).flatMap(({ keys }) => keys.damageType ?? []),
    ),
    ...flattenAll(entries, 'STATUS').map(({ id, keys }) => keys.damageType ?? id),
  ];
  for (const id of idsOf(entries, 'CREEP')) {
    const place = places.of([`CREEP ${id}`], ['resists']);
    for (const { type } of typeof place === 'number' ? [] : (ownKeys(entries, 'CREEP', id).resists ?? []))
      if (!dealt.includes(type))
        log.warn(place, `Nothing deals damage of the type ${quote(type)}. ${suggestion(type, [...new Set(dealt)])}`);
  }
}
