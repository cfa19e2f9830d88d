import type { Point } from '../../formats/map-file.ts';
import { towerKindOf, type Board } from './board.ts';
import { placementRefusal, snap } from './placement.ts';
import type { DefenceRefusal } from './refusals.ts';
import type { Strategy } from './rules/choices.ts';
import { earn, ownerOf, pay, priceRefusal, type Seat } from './seat.ts';
import type { Action, Tower } from './state.ts';
import { lookOf, nextLevel, refundFor } from './upgrades.ts';

export function buildRefusal(seat: Seat, kind: number, at: Point): DefenceRefusal | null {
  const cost = seat.board.rules.towers[kind]?.cost;
  return cost === undefined ? { code: 'noSuchTower' } : (placementRefusal(seat.board, at) ?? priceRefusal(seat, cost));
}

export function build(seat: Seat, kind: number, pointer: Point): DefenceRefusal | null {
  const { board } = seat;
  const { x, y } = snap(board, pointer);
  const refusal = buildRefusal(seat, kind, { x, y });
  if (refusal) return refusal;
  const { cost, stats, strategy, upgrades } = towerKindOf(board, { kind });
  // prettier-ignore
  const tower: Tower = {
    id: board.state.nextId++, owner: seat.index, kind, x, y, levels: upgrades.map(() => 0), stats, paid: cost,
    strategy, lock: false, target: null, reloadLeft: stats.reload, busy: null, damageDealt: 0, kills: 0,
  };
  pay(seat, cost);
  board.towers.push(tower);
  board.towersById.set(tower.id, tower);
  seat.tally.built++;
  return begin(board, tower, { kind: 'build' });
}

/** Acts on a tower, if the seat may command it now. */
export function withIdleTower(
  seat: Seat,
  id: number,
  act: (tower: Tower) => DefenceRefusal | null,
): DefenceRefusal | null {
  const tower = seat.board.towersById.get(id);
  if (!tower) return { code: 'noSuchTower' };
  if (tower.owner !== seat.index) return { code: 'notYourTower' };
  return tower.busy ? { code: 'towerBusy' } : act(tower);
}

export function upgrade(seat: Seat, tower: Tower, line: number): DefenceRefusal | null {
  const level = nextLevel(towerKindOf(seat.board, tower), tower.levels, line);
  if (!level) return { code: 'fullyUpgraded' };
  const refusal = priceRefusal(seat, level.cost);
  if (refusal) return refusal;
  pay(seat, level.cost);
  return begin(seat.board, tower, { kind: 'upgrade', line, cost: level.cost });
}

export function sell(board: Board, tower: Tower): null {
  return begin(board, tower, { kind: 'sell' });
}

export function aim(board: Board, tower: Tower, strategy: Strategy, lock: boolean): DefenceRefusal | null {
  const { strategies, canLock } = board.rules;
  const isOffered = strategies.includes(strategy) || strategy === towerKindOf(board, tower).strategy;
  if (!isOffered || (lock && !canLock)) return { code: 'strategyNotOffered' };
  if (strategy === tower.strategy && lock === tower.lock) return { code: 'alreadySet' };
  return begin(board, tower, { kind: 'changestrategy', strategy, lock });
}

function begin(board: Board, tower: Tower, action: Action): null {
  const look = lookOf(towerKindOf(board, tower), tower.levels);
  board.emit({ type: 'actionStarted', action: action.kind, tower: tower.id, look, at: { x: tower.x, y: tower.y } });
  if (board.rules.actionTicks === 0) finish(board, tower, action);
  else tower.busy = { action, ticksLeft: board.rules.actionTicks };
  return null;
}

export function advanceWork(board: Board, tower: Tower): void {
  if (!tower.busy || --tower.busy.ticksLeft > 0) return;
  const { action } = tower.busy;
  tower.busy = null;
  finish(board, tower, action);
}

function finish(board: Board, tower: Tower, action: Action): void {
  const at = { x: tower.x, y: tower.y };
  switch (action.kind) {
    case 'build':
      return;
    case 'upgrade': {
      const level = nextLevel(towerKindOf(board, tower), tower.levels, action.line);
      if (!level) return;
      tower.levels[action.line] = (tower.levels[action.line] ?? 0) + 1;
      tower.stats = { ...tower.stats, ...level.changes };
      tower.paid += action.cost;
      const { reload } = tower.stats;
      tower.reloadLeft = board.rules.upgradeRestartsReload ? reload : Math.min(tower.reloadLeft, reload);
      return board.emit({ type: 'upgraded', tower: tower.id, at });
    }
    case 'sell': {
      const refund = board.rules.sandbox ? 0 : refundFor(board.rules, tower);
      earn(ownerOf(board, tower), refund);
      board.towersById.delete(tower.id);
      board.towers = board.towers.filter((other) => other !== tower);
      return board.emit({ type: 'sold', at, refund });
    }
    case 'changestrategy':
      tower.strategy = action.strategy;
      tower.lock = action.lock;
      tower.target = null;
  }
}
