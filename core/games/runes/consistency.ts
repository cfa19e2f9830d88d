import * as v from 'valibot';
import { between, indexInto, list, rule, wholeBetween, type Schema } from '../../play/schema.ts';
import { teamHealth } from './formulas.ts';
import { teamProblem, type RunesSetup, type RunesState } from './model.ts';

/** How the parts of a stored battle have to agree with each other. */

export function setupLimits(): Schema {
  return v.object({
    team: rule<RunesSetup['team']>((team) => teamProblem(team) === null, 'a team with a captain and a vice-captain'),
  });
}

export function stateLimits(setup: RunesSetup, state: RunesState): Schema {
  const { levels } = setup.mission;
  const enemies = levels[state.level] ?? [];
  const foes = v.tuple(enemies.map(({ health }) => v.object({ health: between(0, health) })));
  const member = rule<number>((slot) => setup.team[slot] !== null, 'a slot with a member in it');
  return v.object({
    level: indexInto(state.phase === 'advancing' ? levels.slice(1) : levels),
    turn: wholeBetween(1, state.tick + 1),
    maxHealth: between(1, teamHealth(setup)),
    health: between(state.outcome === 'playing' ? 1 : 0, state.maxHealth),
    foes: v.pipe(list(v.unknown(), enemies.length, enemies.length), foes),
    hits: v.array(v.object({ slot: member })),
    active: v.array(member),
  });
}
