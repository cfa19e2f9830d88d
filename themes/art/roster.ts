/** What both built-in themes show: the towers and creeps, with their names and the values that are not files. */

export type FamilyId = 'gun' | 'frost' | 'cannon' | 'missile' | 'tesla' | 'orbital';

export interface Family {
  id: FamilyId;
  about: string;
  /** RRGGBB of its beams. */
  colour: string;
  rotation: string;
  /** One per level. */
  names: string[];
  /** Ticks of each frame after the stop frame. They fit the shortest cooldown of any level. */
  firingTicks: number[];
}

/** In the order of their sections, TOWER1* to TOWER6*. */
export const FAMILIES: Family[] = [
  {
    id: 'gun',
    about: 'Guns: cheap, one target at a time',
    colour: '3FE0C5',
    rotation: 'AUTO',
    names: ['Sentry', 'Twin Sentry', 'Triple Sentry', 'Sentry Prime'],
    firingTicks: [1, 2, 2],
  },
  {
    id: 'frost',
    about: 'Frost towers: they slow what they hit, and the last level splashes',
    colour: '7CCBFF',
    rotation: 'AUTO',
    names: ['Frost Shard', 'Frost Fork', 'Frost Crown', 'Frost Star'],
    firingTicks: [2, 2, 3],
  },
  {
    id: 'cannon',
    about: 'Cannons: splash damage',
    colour: 'FF9A45',
    rotation: 'AUTO',
    names: ['Mortar', 'Heavy Mortar', 'Twin Mortar', 'Siege Mortar'],
    firingTicks: [2, 2, 3],
  },
  {
    id: 'missile',
    about: 'Missile launchers: a projectile instead of a beam',
    colour: 'FF5D6C',
    rotation: 'AUTO',
    names: ['Rocket Rail', 'Rocket Pair', 'Rocket Rack', 'Rocket Storm'],
    firingTicks: [3, 12, 6],
  },
  {
    id: 'tesla',
    about: 'Coils: rapid fire in any direction',
    colour: 'B18CFF',
    rotation: '0.03R',
    names: ['Spark Coil', 'Arc Coil', 'Surge Coil', 'Thunder Coil'],
    firingTicks: [1, 1, 1],
  },
  {
    id: 'orbital',
    about: 'Orbital cannons: they mark a creep, and the shot falls on it from above',
    colour: 'FFC24B',
    rotation: 'AUTO',
    names: ['Sky Lance', 'Sun Lance'],
    firingTicks: [3, 4, 6],
  },
];

export type Hue = 'pink' | 'amber' | 'green' | 'white' | 'blue' | 'red';

/** CREEP1 to CREEP16. Green ones regenerate, white ones cannot be slowed, blue ones are fast and red ones tough. */
export const CREEPS = [
  { name: 'Mite', hue: 'pink' },
  { name: 'Nipper', hue: 'amber' },
  { name: 'Darter', hue: 'blue' },
  { name: 'Scarab', hue: 'red' },
  { name: 'Polyp', hue: 'green' },
  { name: 'Shellback', hue: 'white' },
  { name: 'Stinger', hue: 'blue' },
  { name: 'Crusher', hue: 'red' },
  { name: 'Sporeling', hue: 'green' },
  { name: 'Bonehelm', hue: 'white' },
  { name: 'Skimmer', hue: 'blue' },
  { name: 'Goliath', hue: 'red' },
  { name: 'Hydra', hue: 'green' },
  { name: 'Pale Reaper', hue: 'white' },
  { name: 'Wraith', hue: 'blue' },
  { name: 'Hive Queen', hue: 'red' },
] as const satisfies { name: string; hue: Hue }[];

export const CREEPS_PER_TIER = 4;

export type CreepName = (typeof CREEPS)[number]['name'];

export const OVERLAYS = ['build', 'upgrade', 'changestrategy', 'sell'] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** The picture files of a theme, so that theme.ini and the images cannot disagree. Levels count from 1. */
export const FILES = {
  base: (family: FamilyId, level: number): string => `towers/${family}${level}-base.png`,
  turret: (family: FamilyId, level: number): string => `towers/${family}${level}-turret.png`,
  projectile: (level: number): string => `towers/missile${level}-projectile.png`,
  overlay: (overlay: Overlay): string => `towers/${overlay}.png`,
  creep: (name: CreepName): string => `creeps/${name.toLowerCase().replace(' ', '-')}.png`,
  death: (hue: Hue): string => `creeps/die-${hue}.png`,
};
