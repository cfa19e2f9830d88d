import type { Point } from '../../formats/map-file.ts';
import { earn } from './damage.ts';
import { towerKindOf, type Field } from './field.ts';
import { placementRefusal, snap } from './placement.ts';
import type { Strategy } from './rules/rules.ts';
import type { Action, Tower } from './state.ts';
import { lookOf, nextLevel, refundFor } from './upgrades.ts';

export function canAfford({ rules, board }: Field, cost: number): boolean {
  return rules.sandbox || board.money >= cost;
}

export function priceRefusal(field: Field, cost: number): string | null {
  return canAfford(field, cost) ? null : `Needs ${cost - field.board.money} more money`;
}

export function pay({ rules, board }: Field, cost: number): void {
  if (rules.sandbox) return;
  board.money -= cost;
  board.tally.spent += cost;
}

export function buildRefusal(field: Field, kind: number, at: Point): string | null {
  const cost = field.rules.towers[kind]?.cost;
  return cost === undefined ? 'No such tower' : (placementRefusal(field, at) ?? priceRefusal(field, cost));
}

export function build(field: Field, kind: number, pointer: Point): string | null {
  const { x, y } = snap(field, pointer);
  const refusal = buildRefusal(field, kind, { x, y });
  if (refusal) return refusal;
  const { cost, stats, strategy, upgrades } = towerKindOf(field, { kind });
  // prettier-ignore
  const tower: Tower = {
    id: field.state.nextId++, kind, x, y, levels: upgrades.map(() => 0), stats, paid: cost,
    strategy, lock: false, target: null, reloadLeft: stats.reload, busy: null, damageDealt: 0, kills: 0,
  };
  pay(field, cost);
  field.board.towers.push(tower);
  field.towers.set(tower.id, tower);
  field.board.tally.built++;
  return begin(field, tower, { kind: 'build' });
}

export function upgrade(field: Field, tower: Tower, line: number): string | null {
  const level = nextLevel(towerKindOf(field, tower), tower.levels, line);
  if (!level) return 'Fully upgraded';
  const refusal = priceRefusal(field, level.cost);
  if (refusal) return refusal;
  pay(field, level.cost);
  return begin(field, tower, { kind: 'upgrade', line, cost: level.cost });
}

export function sell(field: Field, tower: Tower): null {
  return begin(field, tower, { kind: 'sell' });
}

export function aim(field: Field, tower: Tower, strategy: Strategy, lock: boolean): string | null {
  const { strategies, canLock } = field.rules;
  const isOffered = strategies.includes(strategy) || strategy === towerKindOf(field, tower).strategy;
  if (!isOffered || (lock && !canLock)) return 'Not a strategy of this game';
  if (strategy === tower.strategy && lock === tower.lock) return 'Already set';
  return begin(field, tower, { kind: 'changestrategy', strategy, lock });
}

function begin(field: Field, tower: Tower, action: Action): null {
  const look = lookOf(towerKindOf(field, tower), tower.levels);
  field.emit({ type: 'actionStarted', action: action.kind, tower: tower.id, look, at: { x: tower.x, y: tower.y } });
  if (field.rules.actionTicks === 0) finish(field, tower, action);
  else tower.busy = { action, ticksLeft: field.rules.actionTicks };
  return null;
}

export function advanceWork(field: Field, tower: Tower): void {
  if (!tower.busy || --tower.busy.ticksLeft > 0) return;
  const { action } = tower.busy;
  tower.busy = null;
  finish(field, tower, action);
}

function finish(field: Field, tower: Tower, action: Action): void {
  const at = { x: tower.x, y: tower.y };
  switch (action.kind) {
    case 'build':
      return;
    case 'upgrade': {
      const level = nextLevel(towerKindOf(field, tower), tower.levels, action.line);
      if (!level) return;
      tower.levels[action.line] = (tower.levels[action.line] ?? 0) + 1;
      tower.stats = { ...tower.stats, ...level.changes };
      tower.paid += action.cost;
      const { reload } = tower.stats;
      tower.reloadLeft = field.rules.upgradeRestartsReload ? reload : Math.min(tower.reloadLeft, reload);
      return field.emit({ type: 'upgraded', tower: tower.id, at });
    }
    case 'sell': {
      const refund = field.rules.sandbox ? 0 : refundFor(field.rules, tower);
      earn(field.board, refund);
      field.towers.delete(tower.id);
      field.board.towers = field.board.towers.filter((other) => other !== tower);
      return field.emit({ type: 'sold', at, refund });
    }
    case 'changestrategy':
      tower.strategy = action.strategy;
      tower.lock = action.lock;
      tower.target = null;
  }
}
