import { areNeighbours } from './board.ts';
import { changeHealth, livingFoes } from './fight.ts';
import type { Battle, RunesRefusal, Standing } from './model.ts';
import { has, inForce, sumOf } from './powers.ts';
import { beginClearing, TICKS_PER_SECOND } from './turn.ts';

export function driftTicks(battle: Standing): number {
  return Math.round(
    TICKS_PER_SECOND *
      Math.max(battle.setup.mission.driftSeconds, ...inForce(battle, 'driftTime').map(({ amount }) => amount)),
  );
}

export function leavesTrace(battle: Standing): boolean {
  return livingFoes(battle).some(({ enemy }) => enemy.trace) && !has(battle, 'noTrace');
}

/** Fire belongs to a cell, not to the stone in it. */
export function burningCells(battle: Standing): number[] {
  return [
    ...new Set([
      ...livingFoes(battle).flatMap(({ enemy }) => enemy.burns),
      ...(leavesTrace(battle) ? battle.state.trail : []),
    ]),
  ];
}

export function isPlayersTurn({ state }: Standing): boolean {
  return state.outcome === 'playing' && (state.phase === 'ready' || state.phase === 'drifting');
}

export function pick(battle: Battle, cell: number): RunesRefusal | null {
  const { state } = battle;
  if (!isPlayersTurn(battle) || (state.phase === 'drifting' && state.held !== null)) return { code: 'notYourTurn' };
  state.held = cell;
  return null;
}

/** Swaps the held stone with a neighbour. The first swap starts the clock. */
export function move(battle: Battle, to: number): RunesRefusal | null {
  const { state } = battle;
  const { held: from, stones } = state;
  if (from === null || !areNeighbours(from, to)) return { code: 'notANeighbour' };
  if (state.phase === 'ready') [state.phase, state.wait] = ['drifting', driftTicks(battle)];

  const pair = [stones[from] ?? null, stones[to] ?? null] as const;
  [stones[to], stones[from]] = pair;
  battle.emit({ type: 'swapped' });
  if (burningCells(battle).includes(to)) touchHazard(battle, to);
  if (!state.trail.includes(from)) state.trail.push(from);
  state.held = to;

  const weathered = pair.filter((stone) => stone?.weathered);
  for (const stone of weathered) if (stone) stone.weathered = false;
  if (weathered.length > 0) {
    touchHazard(battle, to);
    beginClearing(battle);
  }
  return null;
}

/** Putting a stone down without having moved it uses no turn. */
export function drop(battle: Battle): RunesRefusal | null {
  const { state } = battle;
  if (state.held === null) return { code: 'noStoneHeld' };
  state.held = null;
  if (state.phase === 'drifting' && !has(battle, 'freeSort')) beginClearing(battle);
  return null;
}

export function endTurn(battle: Battle): RunesRefusal | null {
  if (!isPlayersTurn(battle)) return { code: 'notYourTurn' };
  beginClearing(battle);
  return null;
}

function touchHazard(battle: Battle, cell: number): void {
  if (battle.state.outcome !== 'playing') return;
  const change = has(battle, 'soothe') ? sumOf(inForce(battle, 'soothe')) : -battle.setup.mission.hazardCost;
  battle.emit({ type: 'hazard', cell, change });
  changeHealth(battle, change);
}
