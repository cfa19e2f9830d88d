import { reference } from '../../../formats/ini-entries.ts';
import { LIMITS } from '../../../formats/limits.ts';
import type { Phrase } from '../../../formats/phrases.ts';
import { positive, whole } from '../../../formats/values.ts';
import { creepIndexOf, type Board } from '../board.ts';
import type { Creep } from '../creep.ts';
import { STEP } from '../quantities.ts';
import { figure } from './part.ts';

const MOST_SPAWNED = 100;

/** What a creep can do in `every=`. In `onDeath=` it can only spawn. */
export const ABILITY_PARAMETERS = {
  spawn: { id: reference('CREEP'), count: whole(1, MOST_SPAWNED) },
  dash: { cells: positive(LIMITS.distance) },
};
export const DEATH_PARAMETERS = { spawn: ABILITY_PARAMETERS.spawn };
export type Ability = Phrase<typeof ABILITY_PARAMETERS>;

interface AbilityRule<A> {
  about: string;
  describe(ability: A, nameOf: (id: string) => string): string;
  use(ability: A, board: Board, creep: Creep): void;
}

export const ABILITIES: { [Kind in Ability['kind']]: AbilityRule<Extract<Ability, { kind: Kind }>> } = {
  spawn: {
    about: 'Spawns COUNT creeps of the kind ID where the creep stands',
    describe: ({ id, count }, nameOf) => `spawns ${count} × ${nameOf(id)}`,
    use({ id, count }, board, { road, progress, sender, isStraggler }) {
      board.broods.push({ kind: creepIndexOf(board.rules, id), count, road, progress, sender, isStraggler });
    },
  },
  dash: {
    about: 'Moves the creep CELLS forward along its road, past any queue',
    describe: ({ cells }) => `dashes ${figure(cells)} cells`,
    use({ cells }, board, creep) {
      board.creeps.shift(creep, cells * STEP);
      board.emit({ type: 'dashed', creep: creep.id, at: creep.position, cells });
    },
  },
};

export function abilityRule({ kind }: Ability): AbilityRule<Ability> {
  return ABILITIES[kind];
}
