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
  rotation: { holds: 'value', type: rotation, required: true, about: 'How the tower turns. AUTO aims at the target. If the tower has a turretAni, only that turns' },
  shot: { holds: 'value', type: oneOf('DIRECT', 'ORBIT'), required: true, scope: BEAMS, about: 'DIRECT draws a beam from the tower, and ORBIT draws a strike from above' },
  shotInnerStroke: { ...line, scope: BEAMS, about: "The line style of the shot's core" },
  shotInnerColor: { ...tint, scope: BEAMS, about: "The colour of the shot's core" },
  shotOuterStroke: { ...line, scope: BEAMS, about: "The line style of the shot's glow" },
  shotOuterColor: { ...tint, scope: BEAMS, about: "The colour of the shot's glow" },
  splashInnerStroke: { ...line, scope: SPLASH, about: "The line style of the splash ring's core" },
  splashInnerColor: { ...tint, scope: SPLASH, about: "The colour of the splash ring's core" },
  splashOuterStroke: { ...line, scope: SPLASH, about: "The line style of the splash ring's glow" },
  splashOuterColor: { ...tint, scope: SPLASH, about: "The colour of the splash ring's glow" },
  targetInnerStroke: { ...line, scope: ORBIT, about: "The line style of the targeting beam's core" },
  targetInnerColor: { ...tint, scope: ORBIT, about: "The colour of the targeting beam's core" },
  targetOuterStroke: { ...line, scope: ORBIT, about: "The line style of the targeting beam's glow" },
  targetOuterColor: { ...tint, scope: ORBIT, about: "The colour of the targeting beam's glow" },
  ani: { ...sprite, required: true, about: "The tower's picture. If it starts with a stop frame, each shot plays it from frame 2" },
  turretAni: { ...sprite, about: 'A turret, which is drawn over ani and animated in the same way' },
  projectileAni: { ...sprite, frameSize: PROJECTILE_FRAME_SIZE, scope: SILOS, about: 'The missile in flight' },
  buildAni: { ...sprite, about: 'Plays over the tower while it is built, for at most 50 ticks' },
  upgradeAni: { ...sprite, scope: UPGRADABLE, about: 'Plays over the tower while it is upgraded, for at most 50 ticks' },
  changestrategyAni: { ...sprite, about: 'Plays over the tower while it changes its targeting strategy, for at most 50 ticks' },
  sellAni: { ...sprite, about: 'Plays over the tower while it is sold, for at most 50 ticks' },
  sound: { ...sound, required: true, about: 'Plays when the tower fires' },
  projectileSound: { ...sound, scope: SILOS, about: 'Plays when the missile hits' },
  buildSound: { ...sound, about: 'Plays when building starts' },
  upgradeSound: { ...sound, scope: UPGRADABLE, about: 'Plays when an upgrade starts' },
  changestrategySound: { ...sound, about: 'Plays when a change of targeting strategy starts' },
  sellSound: { ...sound, about: 'Plays when a sale starts' },
} as const satisfies Record<string, KeySpec>;

// prettier-ignore
export const CREEP_KEYS = {
  name,
  rotation: { holds: 'value', type: rotation, required: true, about: 'How the creep turns. AUTO makes it face along the road' },
  ani: { ...sprite, required: true, about: "The creep's picture" },
  dieAni: { ...sprite, about: 'Plays once where the creep dies' },
  effect: { holds: 'value', type: oneOf('REGENERATE', 'SLOWIMMUNE'), required: false, about: 'REGENERATE makes the health bar pulse, and SLOWIMMUNE draws a shield. Neither changes the rules' },
  dieSound: { ...sound, about: 'Plays when the creep dies' },
  incomingSound: { ...sound, about: 'Plays when the first creep of a batch arrives' },
  escapeSound: { ...sound, about: 'Plays when the creep reaches the exit' },
} as const satisfies Record<string, KeySpec>;

const choice = { holds: 'value', type: yesNo, required: false } as const;

/** What the game draws round a picture suits guns and plain creeps. An added section may want otherwise. */
// prettier-ignore
const ADDED_TOWER_KEYS = {
  projectileSize: { holds: 'value', type: decimal(0.25, 4), required: false, about: 'Multiplies the size of projectileAni. The default is 1' },
  flash: { ...choice, about: 'Set it to no to remove the muzzle flash and the glow behind the projectile' },
  fireball: { ...choice, about: "Set it to no to remove a splash's fireball and scorch mark" },
  mirror: { ...choice, about: 'Set it to yes to flip a tower that does not turn whenever its target is to its left' },
} as const satisfies Record<string, KeySpec>;

const ADDED_CREEP_KEYS = {
  wings: {
    ...choice,
    about: "Set it to no if a flier's picture already has wings, so that the game does not add its own",
  },
} as const satisfies Record<string, KeySpec>;

const INTERFACE_KEYS = {
  clickSound: { ...sound, about: 'Plays when a button is pressed' },
  refuseSound: { ...sound, about: 'Plays when an order is refused' },
  waveSound: { ...sound, about: 'Plays when a wave starts' },
  clearSound: { ...sound, about: 'Plays when a wave is cleared' },
  victorySound: { ...sound, about: 'Plays when the game is won' },
  defeatSound: { ...sound, about: 'Plays when the game is lost' },
} as const satisfies Record<string, KeySpec>;

const BATTLE_KEYS = {
  blastSound: { ...sound, about: 'Plays when a shell or a blast lands, and its tower cannot have a projectileSound' },
  pulseSound: { ...sound, about: 'Plays when a tower fires a pulse' },
  chainSound: { ...sound, about: 'Plays when a chain attack jumps to other creeps' },
  pierceSound: { ...sound, about: 'Plays when a piercing attack passes through to other creeps' },
  statusSound: { ...sound, about: 'Plays when a creep gets a status. The pitch depends on what the status does' },
  pushSound: { ...sound, about: 'Plays when a creep is pushed back' },
  criticalSound: { ...sound, about: 'Plays when a hit is critical' },
  deflectSound: { ...sound, about: 'Plays when armour or resistance blocks most of a hit' },
  shieldBreakSound: { ...sound, about: "Plays when a creep's shield breaks" },
  healSound: { ...sound, about: 'Plays when a creep heals others' },
  dashSound: { ...sound, about: 'Plays when a creep dashes' },
  hatchSound: { ...sound, about: 'Plays when a creep spawns others' },
  bossSound: { ...sound, about: 'Plays when a boss arrives' },
  spellSound: { ...sound, about: 'Plays when a spell is cast' },
  coinSound: { ...sound, about: "Plays when a bounty, a tower's income or the bonus for an early wave is paid" },
  undoSound: { ...sound, about: 'Plays when a purchase is undone' },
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
  oddBackdrop: { ...sprite, about: 'The backdrop of odd-numbered levels' },
  evenBackdrop: { ...sprite, about: 'The backdrop of even-numbered levels' },
  lastBackdrop: { ...sprite, about: "The backdrop of a mission's last level" },
  swapSound: { ...sound, about: 'Plays when two stones swap' },
  comboSound: { ...sound, about: 'Plays when a combo is cleared. The pitch rises with each combo' },
  attackSound: { ...sound, about: 'Plays when a character attacks' },
  hurtSound: { ...sound, about: 'Plays when the team is hurt' },
  healSound: { ...sound, about: 'Plays when the team is healed' },
  skillSound: { ...sound, about: 'Plays when a skill is used' },
  surrenderSound: { ...sound, about: 'Plays when the player surrenders' },
} as const satisfies Record<string, KeySpec>;

const PORTRAIT_KEYS: Record<string, KeySpec> = Object.fromEntries(
  Array.from({ length: PORTRAIT_COUNT }, (_, index) => [
    `portrait${index + 1}`,
    { ...sprite, about: `The portrait of a Runes character with portrait=${index + 1}` },
  ]),
);

const HORDE_KEYS = {
  hero: { ...sprite, about: 'The hero, drawn upright. The animation plays while the hero walks' },
  dragon: { ...sprite, about: "The hero's dragon, seen from above" },
  slash: { ...sprite, about: 'The sweep of the sword, centred on the hero' },
  fireball: { ...sprite, about: "The dragon's shot" },
  pillar: { ...sprite, about: 'A flame that circles the hero' },
  knife: { ...sprite, about: 'A thrown knife' },
  orb: { ...sprite, about: 'An experience orb' },
  boulder: { ...sprite, about: 'An obstacle' },
  slashSound: { ...sound, about: 'Plays when the sword swings' },
  boltSound: { ...sound, about: 'Plays when lightning strikes' },
  pickupSound: { ...sound, about: 'Plays when the hero collects an orb' },
  levelSound: { ...sound, about: 'Plays when the hero gains a level' },
  heroHurtSound: { ...sound, about: 'Plays when the hero is hurt' },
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
  planet: { ...sprite, about: 'A planet that drifts by in the background' },
  hangar: { ...sprite, about: "The backdrop shown while the player chooses the ship's parts" },
  cannonSound: { ...sound, about: 'Plays when the ship fires' },
  alienFireSound: { ...sound, about: 'Plays when an alien fires' },
  explosionSound: { ...sound, about: 'Plays when something is destroyed' },
  hullSound: { ...sound, about: 'Plays when the ship is hit' },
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
  const about = `The section to inherit missing keys from. The default is ${builtIn[0]}`;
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
