import { LIMITS } from '../../formats/limits.ts';
import { payloadLook, towerKindOf, type Board } from './board.ts';
import type { Creep } from './creep.ts';
import { strike } from './damage.ts';
import { reachOf } from './nearby.ts';
import { TICK } from './quantities.ts';
import { lengthOf } from './route.ts';
import type { Payload, Tower } from './state.ts';
import { chooseTarget } from './targeting.ts';
import { lookIndexOf } from './upgrades.ts';

const DIAGONAL = Math.SQRT1_2;
// prettier-ignore
export const BURST_DIRECTIONS = [
  [1, 0], [DIAGONAL, DIAGONAL], [0, 1], [-DIAGONAL, DIAGONAL],
  [-1, 0], [-DIAGONAL, -DIAGONAL], [0, -1], [DIAGONAL, -DIAGONAL],
] as const;

/** Reloads a tower and fires every shot that falls due in this tick. What is left over counts towards the next. */
export function operate(board: Board, tower: Tower): void {
  if (tower.reloadLeft > 0) tower.reloadLeft -= TICK;
  while (tower.reloadLeft <= 0) {
    const target = chooseTarget(board, tower);
    tower.target = target?.id ?? null;
    if (!target) {
      // Loaded and waiting: idle time earns no extra shots.
      tower.reloadLeft = 0;
      return;
    }
    fire(board, tower, target);
    tower.reloadLeft += tower.stats.reload;
  }
}

function fire(board: Board, tower: Tower, target: Creep): void {
  const kind = towerKindOf(board, tower);
  const { weapon } = kind;
  const payload = {
    tower: tower.id,
    owner: tower.owner,
    kind: tower.kind,
    look: lookIndexOf(kind, tower.levels),
    stats: tower.stats,
  };
  const from = { x: tower.x, y: tower.y };
  const at = board.route.pointAt(target.progress);
  const look = payloadLook(board, payload);
  board.emit({ type: 'fired', tower: tower.id, look, weapon: weapon.kind, from, target: target.id, at });

  switch (weapon.kind) {
    case 'beam':
      return strike(board, payload, target, at);
    case 'shot': {
      const distance = lengthOf(at.x - from.x, at.y - from.y);
      const [x, y] = distance === 0 ? [1, 0] : [(at.x - from.x) / distance, (at.y - from.y) / distance];
      return shoot(board, tower, payload, x, y, weapon.speed);
    }
    case 'burst':
      return BURST_DIRECTIONS.forEach(([x, y]) => shoot(board, tower, payload, x, y, weapon.speed));
    case 'missile':
      if (board.missiles.length >= LIMITS.shots) return;
      board.missiles.push({
        id: board.state.nextId++,
        payload,
        ...from,
        dx: 0,
        dy: 0,
        target: target.id,
        speed: weapon.speed,
        arrived: false,
      });
  }
}

function shoot(
  board: Board,
  { x, y, stats }: Tower,
  payload: Payload,
  towardsX: number,
  towardsY: number,
  speed: number,
): void {
  if (board.shots.length >= LIMITS.shots) return;
  const flightLeft = reachOf(board, stats.range) / speed;
  board.shots.push({ id: board.state.nextId++, payload, x, y, dx: towardsX * speed, dy: towardsY * speed, flightLeft });
}
