import type { Wave } from '../formats/waves.ts';
import type { Rules } from '../games/defence/rules/rules.ts';
import type { CreepKind } from '../games/defence/units/kinds.ts';

/** Which units a game brings a player to meet. Each is named as its section is: "KIND id". */

export type CodexKind = 'TOWER' | 'SPELL' | 'CREEP';

export function codexEntry(kind: CodexKind, { id }: { id: string }): string {
  return `${kind} ${id}`;
}

/** The creeps of some waves in order of appearance, each followed by those that it spawns. A war has those on sale. */
export function creepsOf(rules: Rules, waves: readonly Wave[] = rules.waves.waves): CreepKind[] {
  const { creeps, war } = rules;
  const found = new Set<CreepKind>();
  const add = (creep: CreepKind | undefined): void => {
    if (!creep || found.has(creep)) return;
    found.add(creep);
    for (const ability of [...creep.onDeath, ...(creep.every?.abilities ?? [])])
      if (ability.kind === 'spawn') add(creeps.find(({ id }) => id === ability.id));
  };
  for (const { batches } of waves) for (const { type } of batches) add(creeps[type]);
  for (const creep of war ? creeps : []) if (creep.price > 0) add(creep);
  return [...found];
}

/** All that has been met once a wave has started. */
export function unitsMet(rules: Rules, wave: number): string[] {
  const creeps = creepsOf(rules, rules.waves.waves.slice(0, wave));
  return [
    ...rules.towers.map((tower) => codexEntry('TOWER', tower)),
    ...rules.spells.map((spell) => codexEntry('SPELL', spell)),
    ...creeps.map((creep) => codexEntry('CREEP', creep)),
  ];
}
