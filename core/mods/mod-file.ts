import { findCircle } from '../formats/find-circle.ts';
import { readIniEntries, type EntryPlaces } from '../formats/ini-entries.ts';
import { TOP } from '../formats/ini.ts';
import { defaultsOf, type ValuesOf } from '../formats/key-table.ts';
import { ProblemLog, quote, type Parsed } from '../formats/problems.ts';
import type { ScenarioInfo } from '../formats/scenario.ts';
import type { ReadResult } from '../formats/theme/strip.ts';
import type { WavePlan, WrittenBatch } from '../formats/waves.ts';
import type { DefenceConfig } from '../games/defence/rules/config.ts';
import { nameFrom } from '../games/defence/units/units.ts';
import { HEADER_KEYS, MOD_KEYS, MOST_ENTRIES } from './keys.ts';
import { checkRules, checkUnitIds, type Check, type NamedMap } from './mod-checks.ts';
import type { Challenge, Mission, MissionRules, Mod, Perk } from './mod.ts';

/** The files that mod.ini names. A note is the rest of a sentence that starts with the path. */
export interface ModFiles {
  map(path: string): ReadResult<NamedMap>;
  waves(path: string): ReadResult<WavePlan<WrittenBatch>>;
  /** These two give a name in the asset store. */
  picture(path: string): ReadResult<string>;
  music(path: string): ReadResult<string>;
}

export interface ModFile extends ScenarioInfo, Omit<Mod, 'key'> {
  id: string | null;
}

type Kind = keyof typeof MOD_KEYS;
type Written<K extends Kind> = ValuesOf<(typeof MOD_KEYS)[K]>;

interface Reading extends Check {
  entries: Record<string, object>;
  places: EntryPlaces;
  files: ModFiles;
}

/** `config` has the mod's own files applied. */
export function parseModFile(file: string, text: string, config: DefenceConfig, files: ModFiles): Parsed<ModFile> {
  const log = new ProblemLog(file);
  const read = readIniEntries(text, MOD_KEYS, {}, log, { headerKeys: HEADER_KEYS, mostOfAKind: MOST_ENTRIES });
  if (log.errorCount > 0) return { value: null, problems: log.problems() };

  const reading: Reading = { ...read, log, config, files, games: new Map() };
  const header: ValuesOf<typeof HEADER_KEYS> = read.entries[TOP] ?? {};
  const ids = sectionsOf(reading, 'MISSION').map(([id]) => id);
  const missions = sectionsOf(reading, 'MISSION').flatMap(
    ([id, keys], index) => readMission(reading, id, keys, ids[index - 1]) ?? [],
  );
  const perks = sectionsOf(reading, 'PERK').map(([id, keys]) => readPerk(reading, id, keys));
  for (const [id] of sectionsOf(reading, 'CHALLENGE').filter(([each]) => !ids.includes(each)))
    log.error(
      read.places.of([`CHALLENGE ${id}`]),
      `A challenge takes the id of its mission; there is no [MISSION ${id}].`,
    );
  reportCircle(reading, 'MISSION', missions);
  reportCircle(reading, 'PERK', perks);
  const picture = readAsset(reading, TOP, 'picture', header.picture);
  for (const { id } of picture ? missions.filter(({ position }) => !position) : [])
    log.warn(read.places.of([`MISSION ${id}`]), `[MISSION ${id}] has no position, so the game picks one.`);

  const { id = null, name = null, author = null, description = null, ending = null } = header;
  const music = readAsset(reading, TOP, 'music', header.music);
  return log.result({ id, name, author, description, ending, picture, music, missions, perks });
}

function sectionsOf<K extends Kind>({ entries }: Reading, kind: K): [id: string, keys: Written<K>][] {
  return Object.entries(entries).flatMap(([name, keys]) =>
    name.startsWith(`${kind} `) ? [[name.slice(kind.length + 1), keys as Written<K>] as const] : [],
  ) as [string, Written<K>][];
}

function withDefaults<K extends Kind>(kind: K, keys: Written<K>): Required<Written<K>> {
  return { ...defaultsOf(MOD_KEYS[kind]), ...keys } as Required<Written<K>>;
}

/** The mod plays without a picture or music that it lacks. */
function readAsset(reading: Reading, section: string, key: 'picture' | 'music', path?: string | null): string | null {
  if (!path) return null;
  const { value, note } = reading.files[key](path);
  if (note) reading.log.warn(reading.places.of([section], [key]), `${quote(path)} ${note}`);
  return value ?? null;
}

function readMission(reading: Reading, id: string, keys: Written<'MISSION'>, above?: string): Mission | undefined {
  const section = `MISSION ${id}`;
  const rules = readRules(reading, [section], keys, []);
  if (!rules) return undefined;
  return {
    id,
    name: keys.name ?? nameFrom(id),
    briefing: keys.briefing ?? null,
    lesson: keys.lesson ?? null,
    epilogue: keys.epilogue ?? null,
    requires: keys.requires ?? (above === undefined ? [] : [above]),
    position: keys.position ?? null,
    music: readAsset(reading, section, 'music', keys.music),
    tutorial: withDefaults('MISSION', keys).tutorial,
    rules,
    challenge: readChallenge(reading, id, keys),
  };
}

function readChallenge(reading: Reading, id: string, mission: Written<'MISSION'>): Challenge | null {
  const keys: Written<'CHALLENGE'> | undefined = reading.entries[`CHALLENGE ${id}`];
  if (!keys) return null;
  const exact = (['money', 'lives'] as const).filter((name) => keys[name] !== undefined);
  const rules = readRules(reading, [`CHALLENGE ${id}`, `MISSION ${id}`], { ...mission, ...keys }, exact);
  return rules ? { name: keys.name ?? 'Challenge', briefing: keys.briefing ?? null, rules } : null;
}

/** `sections` are those that the keys come from, the one that counts first. */
function readRules(
  reading: Reading,
  sections: string[],
  keys: Written<'MISSION'>,
  exact: MissionRules['exact'],
): MissionRules | undefined {
  const { log, places, files } = reading;
  const errorsBefore = log.errorCount;
  const open = <T>(key: 'map' | 'waves', read: (path: string) => ReadResult<T>): T | undefined => {
    const path = keys[key];
    const { value, note } = path ? read(path) : {};
    if (path && note) log.error(places.of(sections, [key]), `${quote(path)} ${note}`);
    return value;
  };
  if (!keys.map) log.error(places.of(sections), `[${sections[0]}] needs map: ${MOD_KEYS.MISSION.map.accepts}.`);
  const map = open('map', (path) => files.map(path));
  const waves = open('waves', (path) => files.waves(path)) ?? null;
  const { game, locked, build, selling, opponents, stars } = withDefaults('MISSION', keys);
  const { towers = null, spells = null, money = null, lives = null } = keys;
  checkUnitIds(reading, sections, { towers, spells, locked, build });
  if (!map || log.errorCount > errorsBefore) return undefined;
  // prettier-ignore
  const rules = { game, map: map.id, waves, towers, spells, locked, build, selling, money, lives, opponents, stars, exact };
  checkRules(reading, sections, rules, map);
  return log.errorCount > errorsBefore ? undefined : rules;
}

function readPerk(reading: Reading, id: string, keys: Written<'PERK'>): Perk {
  const { description = null, requires = null, towers = null, spells = null } = keys;
  checkUnitIds(reading, [`PERK ${id}`], { towers, spells });
  return { ...withDefaults('PERK', keys), id, name: keys.name ?? nameFrom(id), description, requires, towers, spells };
}

function reportCircle({ log, places }: Reading, kind: Kind, items: (Mission | Perk)[]): void {
  const needs = new Map(items.map(({ id, requires }) => [id, [requires ?? []].flat()]));
  const circle = findCircle([...needs.keys()], (id) => needs.get(id) ?? []);
  if (!circle) return;
  const sections = circle.map((id) => `${kind} ${id}`);
  log.error(places.of(sections, ['requires']), `These wait for each other, so none can open: ${circle.join(', ')}.`);
}
