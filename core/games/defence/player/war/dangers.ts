import { elementAt } from '../../../../element-at.ts';
import { LIMITS } from '../../../../formats/limits.ts';
import { creepKindOf, type Board } from '../../board.ts';
import type { CreepRecord } from '../../creep-fields.ts';
import { progressPerTick } from '../../quantities.ts';
import type { Seat } from '../../seat.ts';
import { opponentsOf, possibleTargets } from '../../war/targets.ts';
import { offersFor } from './offers.ts';
import { lastIncome, type Outlook } from './outlook.ts';
import type { Matchup } from './scout.ts';

/** With less than this share of the towers ahead of it, a creep is past stopping, and is judged for its next lap. */
const LEAST_AHEAD = 0.4;
/** It prepares only for waves that could take this many lives. A few large creeps can be answered when they come. */
const FEARED_LIVES = 16;
/** Creeps that will have walked less than this share of the path by its next income can wait for that, unless they could end it. */
const EARLY = 0.4;

/** Creeps of one kind on one road, with the sums of their health and progress. */
interface Group extends Pick<CreepRecord, 'kind' | 'road' | 'health' | 'progress'> {
  count: number;
}

/** The creeps that are on its board or on the way there. */
export function presentDangers({ war, seat: { board }, scout }: Outlook): Matchup[] {
  const ticksToIncome = board.state.waveStart + war.roundTicks - board.state.tick;
  return groupsOn(board).flatMap(({ kind, road, count, health, progress }) => {
    const creep = creepKindOf(board, { kind });
    const { route } = board.creeps.crowdOf(creep, road);
    const reachedByIncome = progress / count + progressPerTick(creep.speed) * ticksToIncome;
    if (reachedByIncome < route.end * EARLY && count * creep.lives < board.lives) return [];
    const ahead = scout.shareAhead(route, progress / count);
    return scout.against(kind, count, health / count / (ahead < LEAST_AHEAD ? 1 : ahead), road);
  });
}

function groupsOn({ creeps, streams, roadTurns, roadTurn, roads }: Board): Group[] {
  // A board's rows are in no fixed order, and a sum of fractions depends on it.
  const walking = creeps.byId();
  const arriving = streams
    .flatMap(({ batches, origin }) =>
      batches.map(({ type, health }) => ({ kind: type, health: origin?.health ?? health })),
    )
    .map((creep, index) => ({
      ...creep,
      road: elementAt(roadTurns, (roadTurn + index) % roadTurns.length),
      progress: 0,
    }));
  const groups = new Map<number, Group>();
  for (const { kind, road, health, progress } of [...walking, ...arriving]) {
    const key = kind * roads.length + road;
    let group = groups.get(key);
    if (!group) groups.set(key, (group = { kind, road, count: 0, health: 0, progress: 0 }));
    group.count++;
    group.health += health;
    group.progress += progress;
  }
  return [...groups.values()];
}

/** The large waves that its attackers could afford. */
export function expectedDangers(outlook: Outlook): Matchup[] {
  const { war, offers, scout, skill } = outlook;
  const income = attackersOf(outlook).reduce((sum, { attacker, share }) => sum + lastIncome(attacker) * share, 0);
  const budget = income * skill.foresight;
  const feared = offers.filter(({ creep }) => Math.floor(budget / creep.price) * creep.lives >= FEARED_LIVES);
  return offersFor(budget, feared.length > 0 ? feared : offers.slice(0, 1), war).flatMap(({ kind, creep }) =>
    scout.againstWave(kind, Math.min(LIMITS.creeps, Math.floor(budget / creep.price))),
  );
}

/** The seats that can send to its board, and the share of their creeps that would come there. */
export function attackersOf({ war, seat: { board } }: Outlook): { attacker: Seat; share: number }[] {
  return opponentsOf(board)
    .flatMap(({ seats }) => seats)
    .flatMap((attacker) => {
      const targets = possibleTargets(war, attacker.board);
      return targets.includes(board) ? { attacker, share: war.sending === 'random' ? 1 / targets.length : 1 } : [];
    });
}
