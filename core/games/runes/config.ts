import { entriesFile, type ConfigOf } from '../../formats/config-file.ts';
import { entriesOf, entryId, naming, orElse, reference } from '../../formats/ini-entries.ts';
import { label, whole, type ValueType } from '../../formats/values.ts';
import { CELLS } from './board.ts';
import { effectList } from './effects.ts';
import {
  CHARACTER_KEYS,
  ENEMY_KEYS,
  MISSION_KEYS,
  MOST_ENEMIES,
  SLOTS,
  type Character,
  type Enemy,
  type Mission,
  type Power,
} from './model.ts';

const power = { name: label(), effects: effectList };

function spaced<T>(type: ValueType<T>): (text: string) => T[] | undefined {
  return (text) => {
    const values = text
      .split(/[\s,]+/)
      .filter(Boolean)
      .map((word) => type.parse(word));
    return values.every((value) => value !== undefined) ? values : undefined;
  };
}

const levels: ValueType<string[][]> = {
  accepts: `levels between slashes, each of 1 to ${MOST_ENEMIES} enemy ids`,
  parse(text) {
    const lists = text.split('/').map((level) => spaced(entryId)(level) ?? []);
    return lists.every(({ length }) => length >= 1 && length <= MOST_ENEMIES) ? lists : undefined;
  },
};

const TEAM = {
  SKILL: power,
  TRAIT: power,
  CHARACTER: { name: label(), ...CHARACTER_KEYS, skill: reference('SKILL'), trait: reference('TRAIT') },
};

const MISSIONS = {
  MISSION: { name: label(), levels: naming('ENEMY', levels, (lists) => lists.flat()), ...MISSION_KEYS },
  ENEMY: {
    ...ENEMY_KEYS,
    burns: orElse({ accepts: `cell numbers from 1 to ${CELLS}`, parse: spaced(whole(1, CELLS)) }, []),
  },
};

export const RUNES_FILES = {
  runesTeam: entriesFile('runes/team.ini', TEAM),
  runesMissions: entriesFile('runes/missions.ini', MISSIONS),
};
export type RunesConfig = ConfigOf<typeof RUNES_FILES>;

/** References were checked when the file was read. */
function byId<T extends { id: string }>(list: T[], wanted: string): T[] {
  return list.filter(({ id }) => id === wanted);
}

export function charactersOf({ runesTeam }: RunesConfig): Character[] {
  const powerOf = (kind: 'SKILL' | 'TRAIT', id: string): Power =>
    byId(entriesOf(TEAM, runesTeam, kind), id)[0] ?? { name: id, effects: [] };
  return entriesOf(TEAM, runesTeam, 'CHARACTER').map((character) => ({
    ...character,
    skill: powerOf('SKILL', character.skill),
    trait: powerOf('TRAIT', character.trait),
  }));
}

export function missionsOf({ runesMissions }: RunesConfig): Mission[] {
  const enemies: (Enemy & { id: string })[] = entriesOf(MISSIONS, runesMissions, 'ENEMY').map((enemy) => ({
    ...enemy,
    burns: enemy.burns.map((cell) => cell - 1),
  }));
  return entriesOf(MISSIONS, runesMissions, 'MISSION').map((mission) => ({
    ...mission,
    levels: mission.levels.map((ids) => ids.flatMap((id) => byId(enemies, id))),
  }));
}

/** The team that a new player is offered, and that a simulation takes unless told. */
export const DEFAULT_TEAM = ['dusk', 'vesper', 'fathom', 'cairn', 'aurel', 'lumen'];

/** An id that names no character leaves its slot empty. */
export function teamOf(config: RunesConfig, ids: readonly string[]): (Character | null)[] {
  const characters = charactersOf(config);
  return Array.from({ length: SLOTS }, (_, slot) => byId(characters, ids[slot] ?? '')[0] ?? null);
}
