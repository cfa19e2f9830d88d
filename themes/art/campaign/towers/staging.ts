/** What the game draws round each tower's picture, and how large its projectile is. */
import type { Keys } from '../../beams.ts';
import type { Look } from './look.ts';
import type { ProjectileName } from './projectiles.ts';

const PROJECTILE_SIZES: Record<ProjectileName, number> = {
  arrow: 1.5,
  'gold-arrow': 1.8,
  shell: 1,
  'great-shell': 1.3,
  'fire-shell': 1,
  shard: 1.7,
  bolt: 1.9,
  spike: 2.2,
  harpoon: 2.2,
  flask: 1.1,
  'plague-flask': 1.3,
  falcon: 1.7,
  griffin: 2.6,
  flame: 1.4,
  meteor: 2.2,
};

const UNLIT: ProjectileName[] = ['arrow', 'gold-arrow', 'shard', 'bolt', 'spike', 'harpoon', 'falcon', 'griffin'];
const LIQUID: ProjectileName[] = ['flask', 'plague-flask'];
/** Their archers and barrels point to the right. */
const AIMED: ProjectileName[] = ['arrow', 'gold-arrow', 'shell', 'great-shell', 'fire-shell'];

export function stagingOf({ id, projectile }: Look): Keys {
  if (id === 'acid') return { flash: 'no', fireball: 'no', mirror: 'yes' };
  if (!projectile) return {};
  return {
    projectileSize: String(PROJECTILE_SIZES[projectile]),
    ...([...UNLIT, ...LIQUID].includes(projectile) && { flash: 'no' }),
    ...(LIQUID.includes(projectile) && { fireball: 'no' }),
    ...(AIMED.includes(projectile) && { mirror: 'yes' }),
  };
}
