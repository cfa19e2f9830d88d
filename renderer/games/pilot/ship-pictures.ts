import type { Animation, PilotLook } from '../../../core/formats/theme/keys.ts';
import type { Loadout, PilotSetup } from '../../../core/games/pilot/model.ts';

type Fittings = Pick<PilotSetup, keyof Loadout>;

/** A module's picture follows from its figures, so a mod's modules and a saved flight have one too. */
const MEDIUM = { speed: 5.5, health: 40 };
const HEAVY = { speed: 7.5, health: 140 };
const RAPID_COOLDOWN = 0.2;

export function modulePictures(
  look: PilotLook,
  { drive, hull, weapon }: Fittings,
): Record<keyof Loadout, Animation | null> {
  const weight = (figure: keyof typeof MEDIUM, value: number): 'light' | 'medium' | 'heavy' =>
    value >= HEAVY[figure] ? 'heavy' : value >= MEDIUM[figure] ? 'medium' : 'light';
  return {
    drive: look[`${weight('speed', drive.maxSpeedX)}Drive`],
    hull: look[`${weight('health', hull.health)}Hull`],
    weapon: look[weapon.barrels > 1 ? 'twinWeapon' : weapon.cooldown < RAPID_COOLDOWN ? 'rapidWeapon' : 'lightWeapon'],
  };
}

/** The ship as it is fitted, from the bottom up. The default theme's modules would not fit another theme's ship. */
export function shipLayers(look: PilotLook, defaults: PilotLook, fittings: Fittings): Animation[] {
  const [chosen, usual] = [modulePictures(look, fittings), modulePictures(defaults, fittings)];
  const isUsualShip = look.ship?.asset === defaults.ship?.asset;
  const modules = (['drive', 'weapon', 'hull'] as const)
    .filter((slot) => isUsualShip || chosen[slot]?.asset !== usual[slot]?.asset)
    .map((slot) => chosen[slot]);
  return [...modules, look.ship].filter((layer) => layer !== null);
}
