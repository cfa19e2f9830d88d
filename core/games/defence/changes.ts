import type { ConfigChange } from '../../play/definition.ts';
import { isSameJson } from '../../same-json.ts';
import { MODES, type Mode, type ModeId } from './modes.ts';
import { withoutWaves, type DefenceConfig } from './rules/config.ts';
import type { Rules } from './rules/rules.ts';

/** Whether a mod makes any difference to a mode. All modes read units.ini, but each uses only some of its units. */
export function isChanged(id: string, { from, to, files, hasOwnMaps }: ConfigChange<DefenceConfig>): boolean {
  const mode: Mode = MODES[id as ModeId];
  const read = mode.reads.filter((name) => files.includes(name));
  if (hasOwnMaps || read.some((name) => name !== 'units')) return true;
  if (read.length === 0) return false;
  // The waves are the same in both, and may be long.
  const rulesOf = (config: DefenceConfig): Rules => mode.rules(withoutWaves(config));
  return playsDifferently(rulesOf(from), rulesOf(to));
}

export function playsDifferently(before: Rules, after: Rules): boolean {
  // A new creep is met only if it is on sale, or in a sandbox. A new status is only met through a unit that has changed.
  const creeps = after.creeps.filter(
    ({ price }, index) => index < before.creeps.length || after.sandbox || (after.war !== null && price > 0),
  );
  return !isSameJson(before, { ...after, creeps, statuses: after.statuses.slice(0, before.statuses.length) });
}
