import {
  BookOpen,
  Flame,
  Footprints,
  HeartPulse,
  Magnet,
  Navigation,
  Shield,
  Sword,
  Swords,
  Zap,
  type LucideIcon,
} from 'lucide-preact';
import { matchName } from '../../../core/formats/text.ts';
import { STATS, WEAPONS, type HordeSetup, type Powerup } from '../../../core/games/horde/model.ts';
import { weaponStats } from '../../../core/games/horde/weapons.ts';
import { percent, plain } from '../../ui/format.ts';

export const POWERUP_WORDS: Record<Powerup, { name: string; about: string; icon: LucideIcon }> = {
  SLASH: { name: 'Slash', about: 'Sweeps towards the cursor', icon: Sword },
  PILLARS: { name: 'Fire pillars', about: 'Flames circle you', icon: Flame },
  LIGHTNING: { name: 'Lightning', about: 'Strikes enemies near you', icon: Zap },
  KNIVES: { name: 'Knives', about: 'Fly through all in their way', icon: Navigation },
  SPEED: { name: 'Swift boots', about: 'Move faster', icon: Footprints },
  WISDOM: { name: 'Wisdom', about: 'More from every orb', icon: BookOpen },
  MIGHT: { name: 'Might', about: 'All damage rises', icon: Swords },
  MAGNET: { name: 'Lodestone', about: 'Draws orbs from further', icon: Magnet },
  ARMOUR: { name: 'Armour', about: 'Stops a share of all damage', icon: Shield },
  RECOVERY: { name: 'Recovery', about: 'Regain health every second', icon: HeartPulse },
};

const COUNTED = { SLASH: 'Sweeps', PILLARS: 'Flames', LIGHTNING: 'Bolts', KNIVES: 'Knives' };

/** A powerup's figures at a level, by their labels. A stat's one figure has none, and a weapon at level 0 no figures. */
export function figuresAt(setup: HordeSetup, powerup: Powerup, level: number): Record<string, string> {
  const [weapon, stat] = [matchName(powerup, WEAPONS), matchName(powerup, STATS)];
  if (stat) return { '': (stat === 'RECOVERY' ? plain : percent)(level * setup.rules[stat].perLevel) };
  if (!weapon || level === 0) return {};
  const { damage, cooldown, count } = weaponStats(setup, weapon, level);
  return { Damage: plain(damage), Every: `${plain(cooldown)} s`, [COUNTED[weapon]]: plain(count) };
}
