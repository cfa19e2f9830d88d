import { iniFile, type ConfigFile, type ConfigOf, type Layers } from '../../../formats/config-file.ts';
import { sameKeys } from '../../../formats/ini-config.ts';
import { LIMITS } from '../../../formats/limits.ts';
import { CREEP_SECTIONS, TOWER_FAMILIES, TOWER_SECTIONS } from '../../../formats/theme/sections.ts';
import { parseTowerFile, type TowerFile } from '../../../formats/tower-file.ts';
import { amount, decimal, oneOf, positive, seconds, share, speed, whole, yesNo } from '../../../formats/values.ts';
import { parseWaveFile } from '../../../formats/wave-file.ts';
import type { WavePlan, WrittenBatch } from '../../../formats/waves.ts';
import { MAX_TICKS } from '../quantities.ts';
import { idsOf, type UnitEntries } from '../units/entries.ts';
import { UNITS_FILE } from '../units/units-file.ts';
import { STRATEGIES } from './choices.ts';

export const MAX_BODY = 10;
const ticks = whole(0, MAX_TICKS);
const distance = decimal(0, LIMITS.distance);
const scale = decimal(0.01, 1000);
const lives = whole(1, LIMITS.amount);

const CLASSIC_SCHEMA = {
  DIFFICULTY: { health: scale, money: scale, lives: scale },
  TOWERS: { sellShare: share, slowAmount: share, slowDuration: seconds, explosionSize: distance },
  SHOTS: { simple: speed, multi: speed, sniper: speed, slowing: speed, bomb: speed, radius: decimal(0, MAX_BODY) },
  CREEPS: { radius: positive(MAX_BODY), queue: yesNo, regeneration: share },
  WAVES: { earlyCallShare: share },
};

const TOWER_LEVEL = {
  price: amount,
  range: positive(LIMITS.distance),
  cooldown: whole(1, MAX_TICKS),
  damage: amount,
  splashRadius: distance,
  splashFalloff: share,
  slowRate: share,
  slowTicks: ticks,
};

const FIRST_LEVELS = TOWER_FAMILIES.map((family) => family[0]);
type FirstLevel = (typeof FIRST_LEVELS)[number];

const ROSTER_TOWERS_SCHEMA = {
  ...sameKeys(TOWER_SECTIONS as readonly Exclude<(typeof TOWER_SECTIONS)[number], FirstLevel>[], TOWER_LEVEL),
  ...sameKeys(FIRST_LEVELS, {
    weapon: oneOf('beam', 'missile'),
    splashShape: oneOf('circle', 'square'),
    strategy: oneOf(...STRATEGIES),
    ...TOWER_LEVEL,
  }),
  ACTIONS: { ticks, sellShare: share },
  MISSILES: { speed: positive(LIMITS.distance), acceleration: distance, fuseDistance: distance, extraCooldown: ticks },
};

const CREEP_KEYS = {
  price: whole(1, LIMITS.amount),
  income: amount,
  health: lives,
  speed,
  bounty: amount,
  regeneration: decimal(0, LIMITS.amount),
  slowImmune: yesNo,
};

const SURVIVOR_SCHEMA = {
  START: { money: amount, lives },
  DIFFICULTY: { health: scale },
  WAVES: { earlyCallShare: share },
};

const MAX_ROUNDS = 1000;

export const WARS_SCHEMA = {
  START: { money: amount, income: amount, lives, countdownTicks: whole(1, MAX_TICKS) },
  ROUNDS: { ticks: whole(1, MAX_TICKS), overtimeRound: whole(0, MAX_ROUNDS), overtimeGrowth: share },
  SENDING: {
    arrivalTicks: whole(1, MAX_TICKS),
    gap: decimal(LIMITS.minReloadSeconds, LIMITS.seconds),
    waveSize: whole(1, MAX_ROUNDS),
  },
  ...sameKeys(['EASY', 'NORMAL', 'HARD'], {
    thinkTicks: whole(1, MAX_TICKS),
    foresight: decimal(0, MAX_ROUNDS),
    whim: share,

    cunning: yesNo,
    patience: whole(0, MAX_ROUNDS),
    replaces: yesNo,
  }),
};

const towers: ConfigFile<TowerFile> = {
  path: 'TowerConfiguration.txt',
  parse: (file, text, layers) => parseTowerFile(file, text, layers?.shipped),
};

function waveFile(path: string): ConfigFile<WavePlan<WrittenBatch>> {
  const creepsIn = (layers?: Layers<unknown>): string[] => idsOf((layers?.config?.units ?? {}) as UnitEntries, 'CREEP');
  return { path, parse: (file, text, layers) => parseWaveFile(file, text, creepsIn(layers)), inputs: creepsIn };
}

/** units.ini comes first, because the waves name its creeps. */
export const DEFENCE_FILES = {
  units: UNITS_FILE,
  towers,
  waves: { ...waveFile('WaveConfiguration.txt'), alsoNamed: 'WavesConfiguration.txt' } as ReturnType<typeof waveFile>,
  classic: iniFile('classic.ini', CLASSIC_SCHEMA),
  rosterTowers: iniFile('roster/towers.ini', ROSTER_TOWERS_SCHEMA),
  rosterCreeps: iniFile('roster/creeps.ini', sameKeys(CREEP_SECTIONS, CREEP_KEYS)),
  survivor: iniFile('survivor/rules.ini', SURVIVOR_SCHEMA),
  survivorWaves: waveFile('survivor/waves.txt'),
  wars: iniFile('wars/rules.ini', WARS_SCHEMA),
};

export type DefenceConfig = ConfigOf<typeof DEFENCE_FILES>;

/** For a question that the waves have no part in, since they may be very long. */
export function withoutWaves(config: DefenceConfig): DefenceConfig {
  const none = { waves: [], repeat: null };
  return { ...config, waves: none, survivorWaves: none };
}
