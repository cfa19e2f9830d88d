import type { Point } from '../../formats/map-file.ts';
import { towerKindOf, type Board } from './board.ts';
import { refreshSupport } from './parts/auras.ts';
import { placementRefusal, snap } from './placement.ts';
import type { DefenceRefusal } from './refusals.ts';
import type { Strategy } from './rules/choices.ts';
import type { Rules } from './rules/rules.ts';
import { earn, ownerOf, pay, priceRefusal, type Seat } from './seat.ts';
import type { Action, Tower } from './state.ts';
import { notePurchase, removeTower } from './undo.ts';
import { lookOf, nextLevel, refundFor, upgradeRefusal, withChanges } from './upgrades.ts';

export function newTower(rules: Rules, place: Pick<Tower, 'id' | 'owner' | 'kind' | 'x' | 'y'>): Tower {
  const { cost, stats, strategy, upgrades } = towerKindOf({ rules }, place);
  // Spreading `place` would give each tower a hidden class of its own in V8, which slows every loop over them.
  const { id, owner, kind, x, y } = place;
  // prettier-ignore
  return {
    id, owner, kind, x, y, levels: upgrades.map(() => 0), stats, paid: cost, strategy, lock: false, target: null,
    focus: 0, reloadLeft: stats.reload, busy: null, incomeDue: 0, damageDealt: 0, kills: 0,
  };
}

export function buildRefusal(seat: Seat, kind: number, at: Point): DefenceRefusal | null {
  const cost = seat.shop.includes(kind) ? seat.board.rules.towers[kind]?.cost : undefined;
  return cost === undefined ? { code: 'noSuchTower' } : (placementRefusal(seat.board, at) ?? priceRefusal(seat, cost));
}

export function build(seat: Seat, kind: number, pointer: Point): DefenceRefusal | null {
  const { board } = seat;
  const { x, y } = snap(board, pointer);
  const refusal = buildRefusal(seat, kind, { x, y });
  if (refusal) return refusal;
  const tower = newTower(board.rules, { id: board.state.nextId++, owner: seat.index, kind, x, y });
  pay(seat, tower.paid);
  notePurchase(seat, { tower: tower.id, cost: tower.paid, before: null });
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
  const kind = towerKindOf(seat.board, tower);
  const level = nextLevel(kind, tower.levels, line);
  const refusal = upgradeRefusal(kind, tower.levels, line) ?? priceRefusal(seat, level?.cost ?? 0);
  if (refusal || !level) return refusal;
  pay(seat, level.cost);
  const { levels, stats, paid, strategy, reloadLeft } = tower;
  notePurchase(seat, {
    tower: tower.id,
    cost: level.cost,
    before: { levels: [...levels], stats, paid, strategy, reloadLeft },
  });
  return begin(seat.board, tower, { kind: 'upgrade', line, cost: level.cost });
}

export function sell(board: Board, tower: Tower): DefenceRefusal | null {
  if (board.rules.canSell === false) return { code: 'noSelling' };
  const owner = ownerOf(board, tower);
  owner.purchases = owner.purchases.filter((purchase) => purchase.tower !== tower.id);
  return begin(board, tower, { kind: 'sell' });
}

export function aim(board: Board, tower: Tower, strategy: Strategy, lock: boolean): DefenceRefusal | null {
  const { strategies, canLock } = board.rules;
  const isOffered = [...strategies, tower.strategy, towerKindOf(board, tower).strategy].includes(strategy);
  if (!isOffered || (lock && !canLock)) return { code: 'strategyNotOffered' };
  if (strategy === tower.strategy && lock === tower.lock) return { code: 'alreadySet' };
  return begin(board, tower, { kind: 'changestrategy', strategy, lock });
}

function begin(board: Board, tower: Tower, action: Action): null {
  const look = lookOf(towerKindOf(board, tower), tower);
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
      return refreshSupport(board);
    case 'upgrade': {
      const level = nextLevel(towerKindOf(board, tower), tower.levels, action.line);
      if (!level) return;
      tower.levels[action.line] = (tower.levels[action.line] ?? 0) + 1;
      tower.stats = withChanges(tower.stats, level.changes);
      tower.strategy = level.changes.strategy ?? tower.strategy;
      refreshSupport(board);
      tower.paid += action.cost;
      const { reload } = tower.stats;
      tower.reloadLeft = board.rules.upgradeRestartsReload ? reload : Math.min(tower.reloadLeft, reload);
      return board.emit({ type: 'upgraded', tower: tower.id, at });
    }
    case 'sell': {
      const refund = board.rules.sandbox ? 0 : refundFor(board.rules, tower);
      earn(ownerOf(board, tower), refund);
      removeTower(board, tower);
      return board.emit({ type: 'sold', at, refund });
    }
    case 'changestrategy':
      tower.strategy = action.strategy;
      tower.lock = action.lock;
      tower.target = null;
  }
}
