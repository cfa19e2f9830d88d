import { decimal, label, oneOf, yesNo, type ValueType } from '../values.ts';
import {
  CREEP_SECTIONS,
  isCreepSection,
  isTowerSection,
  kindOfSection,
  PORTRAIT_COUNT,
  TOWER_FAMILIES,
  TOWER_SECTIONS,
  type NamedKind,
  type Section,
} from './sections.ts';
import { colour, rotation, stroke } from './style-values.ts';
import { TERRAIN_KEYS } from './terrain-keys.ts';

/** Frames side by side in one image. A frame of 0 ticks is a stop frame; a still image is one stop frame. */
export interface Animation {
  /** The image's name in the asset store. */
  asset: string;
  frameSize: number;
  ticks: number[];
}

export interface Sound {
  asset: string;
  seconds: number;
}

/** The frame sizes that the format is written for, in twentieths of a cell. */
export const FRAME_SIZE = 19;
export const PROJECTILE_FRAME_SIZE = 7;

/** Where a key applies, when not in every section of its kind. */
interface Scope {
  describe: string;
  includes(section: Section, values: Readonly<Record<string, unknown>>): boolean;
}

interface Described {
  about: string;
  /** A required key always has a value; an optional one is null when it shows or plays nothing. */
  required: boolean;
  scope?: Scope;
}

export type KeySpec =
  | (Described & { holds: 'value'; type: ValueType<unknown> })
  | (Described & { holds: 'animation'; frameSize: number })
  | (Described & { holds: 'sound' });

const isSilo = (section: Section): boolean => section.startsWith('TOWER4');
const SILOS: Scope = { describe: 'TOWER4 and its levels', includes: isSilo };
const BEAMS: Scope = { describe: 'towers other than TOWER4 and its levels', includes: (section) => !isSilo(section) };
const SPLASH: Scope = {
  describe: 'towers with splash damage: TOWER23, and TOWER3 and TOWER4 at every level',
  includes: (section) => /^TOWER(23|3|4)/.test(section),
};
const ORBIT: Scope = { describe: 'towers with shot=ORBIT', includes: (_, values) => values.shot === 'ORBIT' };
const UPGRADABLE: Scope = {
  describe: 'towers below their last level',
  includes: (section) => !TOWER_FAMILIES.some((family) => family.at(-1) === section),
};

const line = { holds: 'value', type: stroke, required: false } as const;
const tint = { holds: 'value', type: colour, required: false } as const;
const sprite = { holds: 'animation', frameSize: FRAME_SIZE, required: false } as const;
const sound = { holds: 'sound', required: false } as const;
const name = { holds: 'value', type: label(), required: true, about: 'The name shown to players' } as const;

/** Every key of the format, described once. Parsing, messages, the inspector and the reference page all read this. */
// prettier-ignore
export const TOWER_KEYS = {
  name,
  rotation: { holds: 'value', type: rotation, required: true, about: 'Turns turretAni if there is one, else ani' },
  shot: { holds: 'value', type: oneOf('DIRECT', 'ORBIT'), required: true, scope: BEAMS, about: 'A beam from the tower, or a strike from above' },
  shotInnerStroke: { ...line, scope: BEAMS, about: 'The core of the shot' },
  shotInnerColor: { ...tint, scope: BEAMS, about: 'Its colour' },
  shotOuterStroke: { ...line, scope: BEAMS, about: 'The glow under the shot' },
  shotOuterColor: { ...tint, scope: BEAMS, about: 'Its colour' },
  splashInnerStroke: { ...line, scope: SPLASH, about: 'The core of the splash ring' },
  splashInnerColor: { ...tint, scope: SPLASH, about: 'Its colour' },
  splashOuterStroke: { ...line, scope: SPLASH, about: 'The glow under the splash ring' },
  splashOuterColor: { ...tint, scope: SPLASH, about: 'Its colour' },
  targetInnerStroke: { ...line, scope: ORBIT, about: 'The core of the targeting beam' },
  targetInnerColor: { ...tint, scope: ORBIT, about: 'Its colour' },
  targetOuterStroke: { ...line, scope: ORBIT, about: 'The glow under the targeting beam' },
  targetOuterColor: { ...tint, scope: ORBIT, about: 'Its colour' },
  ani: { ...sprite, required: true, about: 'The tower; plays from frame 2 at each shot' },
  turretAni: { ...sprite, about: 'Drawn over ani, and played like it' },
  projectileAni: { ...sprite, frameSize: PROJECTILE_FRAME_SIZE, scope: SILOS, about: 'The missile in flight' },
  buildAni: { ...sprite, about: 'Overlay while building, at most 50 ticks' },
  upgradeAni: { ...sprite, scope: UPGRADABLE, about: 'Overlay while upgrading, at most 50 ticks' },
  changestrategyAni: { ...sprite, about: 'Overlay while changing strategy, at most 50 ticks' },
  sellAni: { ...sprite, about: 'Overlay while selling, at most 50 ticks' },
  sound: { ...sound, required: true, about: 'The tower fires' },
  projectileSound: { ...sound, scope: SILOS, about: 'The missile hits' },
  buildSound: { ...sound, about: 'Building starts' },
  upgradeSound: { ...sound, scope: UPGRADABLE, about: 'An upgrade starts' },
  changestrategySound: { ...sound, about: 'A change of strategy starts' },
  sellSound: { ...sound, about: 'A sale starts' },
} as const satisfies Record<string, KeySpec>;

// prettier-ignore
export const CREEP_KEYS = {
  name,
  rotation: { holds: 'value', type: rotation, required: true, about: 'AUTO faces along the path' },
  ani: { ...sprite, required: true, about: 'The creep' },
  dieAni: { ...sprite, about: 'Plays once where it dies' },
  effect: { holds: 'value', type: oneOf('REGENERATE', 'SLOWIMMUNE'), required: false, about: 'A fading health bar, or a shield; looks only' },
  dieSound: { ...sound, about: 'It dies' },
  incomingSound: { ...sound, about: 'The first of a batch arrives' },
  escapeSound: { ...sound, about: 'It reaches the exit' },
} as const satisfies Record<string, KeySpec>;

const choice = { holds: 'value', type: yesNo, required: false } as const;

/** What the game draws round a picture suits guns and plain creeps. An added section may want otherwise. */
// prettier-ignore
const ADDED_TOWER_KEYS = {
  projectileSize: { holds: 'value', type: decimal(0.25, 4), required: false, about: 'Multiplies the size of projectileAni; 1 by default' },
  flash: { ...choice, about: 'With no, there is no flash at a shot, and no glow behind the projectile' },
  fireball: { ...choice, about: 'With no, a splash has no fireball and leaves no scorch mark' },
  mirror: { ...choice, about: 'With yes, a tower that does not turn is mirrored while its target is to its left' },
} as const satisfies Record<string, KeySpec>;

const ADDED_CREEP_KEYS = {
  wings: { ...choice, about: "With no, a flier is drawn without the game's wings, since its picture has its own" },
} as const satisfies Record<string, KeySpec>;

const INTERFACE_KEYS = {
  clickSound: { ...sound, about: 'A button is pressed' },
  refuseSound: { ...sound, about: 'An order is refused' },
  waveSound: { ...sound, about: 'A wave starts' },
  clearSound: { ...sound, about: 'A wave is cleared' },
  victorySound: { ...sound, about: 'The game is won' },
  defeatSound: { ...sound, about: 'The game is lost' },
} as const satisfies Record<string, KeySpec>;

const BATTLE_KEYS = {
  blastSound: { ...sound, about: 'A shell or a blast lands, for a tower that cannot have a projectileSound' },
  pulseSound: { ...sound, about: 'A pulse goes out' },
  chainSound: { ...sound, about: 'A hit jumps to other creeps' },
  pierceSound: { ...sound, about: 'A hit goes through to other creeps' },
  statusSound: { ...sound, about: 'A status takes hold; its pitch follows what the status does' },
  pushSound: { ...sound, about: 'A creep is pushed back' },
  criticalSound: { ...sound, about: 'A hit is critical' },
  deflectSound: { ...sound, about: 'Armour or resistance turns most of a hit' },
  shieldBreakSound: { ...sound, about: "A creep's shield breaks" },
  healSound: { ...sound, about: 'A creep heals others' },
  dashSound: { ...sound, about: 'A creep dashes' },
  hatchSound: { ...sound, about: 'A creep spawns others' },
  bossSound: { ...sound, about: 'A boss arrives' },
  spellSound: { ...sound, about: 'A spell is cast' },
  coinSound: { ...sound, about: "A bounty, a tower's income or the bonus for an early wave is paid" },
  undoSound: { ...sound, about: 'A purchase is undone' },
} as const satisfies Record<string, KeySpec>;

/** A picture for each creep, numbered as their sections are. */
function forEachCreep<Key extends string>(
  key: Key,
  about: string,
): Record<`${Key}${number}`, typeof sprite & Described> {
  const rows = CREEP_SECTIONS.map((look, index) => [
    `${key}${index + 1}`,
    { ...sprite, about: `${about} with look=${look}` },
  ]);
  return Object.fromEntries(rows) as Record<`${Key}${number}`, typeof sprite & Described>;
}

const RUNES_KEYS = {
  waterStone: { ...sprite, about: 'A water stone' },
  fireStone: { ...sprite, about: 'A fire stone' },
  earthStone: { ...sprite, about: 'An earth stone' },
  lightStone: { ...sprite, about: 'A light stone' },
  darkStone: { ...sprite, about: 'A dark stone' },
  heartStone: { ...sprite, about: 'A heart' },
  weathered: { ...sprite, about: 'Drawn over a weathered stone' },
  burning: { ...sprite, about: 'Drawn over a burning cell' },
  ...forEachCreep('enemy', 'An upright enemy'),
  oddBackdrop: { ...sprite, about: 'Behind the enemies of levels 1, 3 and so on' },
  evenBackdrop: { ...sprite, about: 'Behind those of levels 2, 4 and so on' },
  lastBackdrop: { ...sprite, about: "Behind those of a mission's last level" },
  swapSound: { ...sound, about: 'Two stones swap' },
  comboSound: { ...sound, about: 'A combo is cleared; its pitch rises with the count' },
  attackSound: { ...sound, about: 'A member hits' },
  hurtSound: { ...sound, about: 'The team is hurt' },
  healSound: { ...sound, about: 'The team is healed' },
  skillSound: { ...sound, about: 'A skill is used' },
  surrenderSound: { ...sound, about: 'The player surrenders' },
} as const satisfies Record<string, KeySpec>;

const PORTRAIT_KEYS: Record<string, KeySpec> = Object.fromEntries(
  Array.from({ length: PORTRAIT_COUNT }, (_, index) => [
    `portrait${index + 1}`,
    { ...sprite, about: `For a character of Runes with portrait=${index + 1}` },
  ]),
);

const HORDE_KEYS = {
  hero: { ...sprite, about: 'The hero, upright; plays while walking' },
  dragon: { ...sprite, about: 'The familiar, from above' },
  slash: { ...sprite, about: 'The sweep of the sword, centred on the hero' },
  fireball: { ...sprite, about: "The dragon's shot" },
  pillar: { ...sprite, about: 'A circling flame' },
  knife: { ...sprite, about: 'A thrown knife' },
  orb: { ...sprite, about: 'An orb of experience' },
  boulder: { ...sprite, about: 'An obstacle' },
  slashSound: { ...sound, about: 'The sword swings' },
  boltSound: { ...sound, about: 'Lightning strikes' },
  pickupSound: { ...sound, about: 'An orb is gathered' },
  levelSound: { ...sound, about: 'A level is gained' },
  heroHurtSound: { ...sound, about: 'The hero is hurt' },
} as const satisfies Record<string, KeySpec>;

const PILOT_KEYS = {
  ship: { ...sprite, about: "The player's ship, drawn over its drive, weapon and hull" },
  lightDrive: { ...sprite, about: 'A drive with maxSpeedX below 5.5' },
  mediumDrive: { ...sprite, about: 'A drive with maxSpeedX below 7.5' },
  heavyDrive: { ...sprite, about: 'Any faster drive' },
  lightHull: { ...sprite, about: 'A hull with health below 40' },
  mediumHull: { ...sprite, about: 'A hull with health below 140' },
  heavyHull: { ...sprite, about: 'Any stronger hull' },
  lightWeapon: { ...sprite, about: 'A weapon with one barrel' },
  rapidWeapon: { ...sprite, about: 'A weapon with one barrel and a cooldown below 0.2' },
  twinWeapon: { ...sprite, about: 'A weapon with several barrels' },
  bolt: { ...sprite, about: "The ship's shot" },
  alienBolt: { ...sprite, about: "An alien's shot" },
  explosion: { ...sprite, about: 'Plays once where something is destroyed' },
  ...forEachCreep('alien', 'An alien'),
  space: { ...sprite, about: 'The backdrop of the field' },
  planet: { ...sprite, about: 'Drifts by, far below the ship' },
  hangar: { ...sprite, about: 'The backdrop of the ship while it is fitted' },
  cannonSound: { ...sound, about: 'The ship fires' },
  alienFireSound: { ...sound, about: 'An alien fires' },
  explosionSound: { ...sound, about: 'Something is destroyed' },
  hullSound: { ...sound, about: 'The ship is hit' },
} as const satisfies Record<string, KeySpec>;

export const EXTRA_KEYS: Record<string, Record<string, KeySpec>> = {
  INTERFACE: INTERFACE_KEYS,
  BATTLE: BATTLE_KEYS,
  RUNES: RUNES_KEYS,
  PORTRAITS: PORTRAIT_KEYS,
  HORDE: HORDE_KEYS,
  PILOT: PILOT_KEYS,
};

/** A named tower may be given any attack, so every key applies to it. */
function forNamed(keys: Record<string, KeySpec>, builtIn: readonly string[]): Record<string, KeySpec> {
  const about = `The section that gives the keys left out; ${builtIn[0]} by default`;
  const type = { ...oneOf(...builtIn), accepts: `a built-in section from ${builtIn[0]} to ${builtIn.at(-1)}` };
  return {
    extends: { holds: 'value', type, required: false, about },
    ...Object.fromEntries(Object.entries(keys).map(([key, { scope, ...spec }]) => [key, spec])),
  };
}

export const NAMED_KEYS: Record<NamedKind, Record<string, KeySpec>> = {
  TOWER: forNamed({ ...TOWER_KEYS, ...ADDED_TOWER_KEYS }, TOWER_SECTIONS),
  CREEP: forNamed({ ...CREEP_KEYS, ...ADDED_CREEP_KEYS }, CREEP_SECTIONS),
  TERRAIN: TERRAIN_KEYS,
};

export function keyTableOf(section: string): Record<string, KeySpec> {
  const kind = kindOfSection(section);
  if (kind) return NAMED_KEYS[kind];
  if (isTowerSection(section)) return TOWER_KEYS;
  return isCreepSection(section) ? CREEP_KEYS : (EXTRA_KEYS[section] ?? {});
}

type ValueOf<Spec> = Spec extends { type: ValueType<infer T> }
  ? T
  : Spec extends { holds: 'sound' }
    ? Sound
    : Animation;

/** A key is null where it is optional and empty, or out of scope. An empty sound file mutes even a required key. */
export type LookOf<Table> = {
  [Key in keyof Table]: Table[Key] extends { required: true; scope?: undefined; holds: 'value' | 'animation' }
    ? ValueOf<Table[Key]>
    : ValueOf<Table[Key]> | null;
};

export type TowerLook = LookOf<typeof TOWER_KEYS> & Partial<LookOf<typeof ADDED_TOWER_KEYS>>;
export type CreepLook = LookOf<typeof CREEP_KEYS> & Partial<LookOf<typeof ADDED_CREEP_KEYS>>;
export type InterfaceLook = LookOf<typeof INTERFACE_KEYS>;
export type BattleLook = LookOf<typeof BATTLE_KEYS>;
export type RunesLook = LookOf<typeof RUNES_KEYS> & Record<`enemy${number}`, Animation | null>;
export type HordeLook = LookOf<typeof HORDE_KEYS>;
export type PilotLook = LookOf<typeof PILOT_KEYS> & Record<`alien${number}`, Animation | null>;
