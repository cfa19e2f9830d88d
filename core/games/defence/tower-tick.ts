import { LIMITS } from '../../formats/limits.ts';
import { towerKindOf, type Board } from './board.ts';
import type { Creep } from './creep.ts';
import { ATTACKS } from './parts/attacks.ts';
import { effectiveStats } from './parts/auras.ts';
import { effectRule } from './parts/effects.ts';
import { micros, TICK } from './quantities.ts';
import type { Payload, Source, Tower } from './state.ts';
import { chooseTarget, holdsTarget, type Shooter } from './targeting.ts';
import type { Stats } from './units/kinds.ts';
import { lookOf } from './upgrades.ts';
import { hasWorkLeft } from './work-limit.ts';

/** Reloads a tower and fires every shot that falls due in this tick. What is left over counts towards the next. */
export function tickTower(board: Board, tower: Tower): void {
  if (tower.reloadLeft > 0) tower.reloadLeft -= TICK;
  while (tower.reloadLeft <= 0) {
    const stats = effectiveStats(board, tower);
    const target = ATTACKS[stats.attack].launch && chooseTarget(board, tower, stats);
    const isSame = target?.id === tower.target && holdsTarget(stats);
    tower.focus = isSame ? Math.min(micros(LIMITS.seconds), tower.focus + stats.reload) : 0;
    tower.target = target?.id ?? null;
    if (!target) {
      // Loaded and waiting: idle time earns no extra shots.
      tower.reloadLeft = 0;
      return;
    }
    const look = lookOf(towerKindOf(board, tower), tower);
    fire(board, tower, stats, { owner: tower.owner, tower: tower.id, kind: tower.kind, look }, target);
    tower.reloadLeft += stats.reload;
  }
}

/** One attack by a tower or a spell, at `first` and at as many more creeps as it can take on. */
export function fire(
  board: Board,
  shooter: Shooter,
  stats: Stats,
  { owner, tower, kind, look }: Source & Pick<Payload, 'look'>,
  first: Creep,
): void {
  const { attack, range, area, damageType, effects, hits } = stats;
  const rule = ATTACKS[attack];
  let { damage } = stats;
  for (const effect of effects)
    damage = Math.min(LIMITS.amount, damage * (effectRule(effect).onFire?.(effect, shooter) ?? 1));
  const payload = { owner, tower, kind, look, attack, damage, range, area, damageType, effects, hits };
  const from = { x: shooter.x, y: shooter.y };

  const taken: Creep[] = [];
  for (let target: Creep | undefined = first; target;) {
    board.emit({ type: 'fired', tower, look, attack, from, target: target.id, at: target.position });
    rule.launch?.({ board, from, stats, payload, target });
    const wantsMore: boolean = rule.countsTargets === true && taken.push(target) < stats.count && hasWorkLeft(board);
    if (wantsMore) board.workLeft -= board.creeps.size;
    target = wantsMore ? chooseTarget(board, shooter, stats, taken) : undefined;
  }
}
