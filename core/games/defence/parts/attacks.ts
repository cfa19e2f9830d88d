import { LIMITS } from '../../../formats/limits.ts';
import type { Point } from '../../../formats/map-file.ts';
import { towards, turned } from '../../../play/bodies.ts';
import type { Board } from '../board.ts';
import type { Creep } from '../creep.ts';
import { strike, strikeAll } from '../damage.ts';
import { currentSpeed } from '../movement.ts';
import { creepsInRange, reachOf } from '../nearby.ts';
import { SECOND, TICKS_PER_SECOND } from '../quantities.ts';
import { lengthOf } from '../route.ts';
import type { Rules } from '../rules/rules.ts';
import type { Payload } from '../state.ts';
import type { Stats } from '../units/kinds.ts';
import { hasWorkLeft } from '../work-limit.ts';
import type { Encounter } from './part.ts';

export const ATTACK_NAMES = ['beam', 'shot', 'burst', 'missile', 'lob', 'pulse', 'none'] as const;
export type Attack = (typeof ATTACK_NAMES)[number];

const FULL_TURN = 360;
const DIAGONAL = Math.SQRT1_2;
// prettier-ignore
export const BURST_DIRECTIONS = [
  [1, 0], [DIAGONAL, DIAGONAL], [0, 1], [-DIAGONAL, DIAGONAL],
  [-1, 0], [-DIAGONAL, -DIAGONAL], [0, -1], [DIAGONAL, -DIAGONAL],
] as const;
/** The share of the outer shots of a fan that find a creep. */
const STRAY_HITS = 0.5;
/** Each shot of a burst stops at one creep, so creeps closer together than this shelter each other. In cells. */
const SHELTERING = 1.05;

/** One firing at one creep. */
export interface Launch {
  board: Board;
  from: Point;
  stats: Stats;
  payload: Payload;
  target: Creep;
}

interface AttackRule {
  about: string;
  describe(stats: Stats): string | null;
  /** `count` is a number of creeps to fire at, and not of shots in a fan. */
  countsTargets?: boolean;
  /** It goes in all directions, so the tower's strategy does not matter. */
  isUnaimed?: boolean;
  /** It hits all that it reaches by itself, so `area` is not used. */
  ignoresArea?: boolean;
  /** Absent for a tower that never fires. */
  launch?(launch: Launch): void;
  /** How many hits it lands on a run of creeps as they pass. */
  hits(encounter: Encounter): number;
}

export const ATTACKS: Record<Attack, AttackRule> = {
  beam: {
    about: 'Hits up to `count` creeps instantly',
    describe: ({ count }) => (count > 1 ? `Hits ${count} creeps at once` : null),
    countsTargets: true,
    launch({ board, from, payload, target }) {
      const at = target.position;
      strike(board, payload, target, at, { x: at.x - from.x, y: at.y - from.y });
    },
    hits: (encounter) => firings(encounter) * targetsAtOnce(encounter),
  },

  shot: {
    about: 'Fires `count` shots in a fan `spread` degrees wide. They fly straight at `speed`, and can miss',
    describe: ({ count }) => (count > 1 ? `Fires a fan of ${count} shots` : null),
    launch(launch) {
      const aim = towards(launch.from, launch.target.position);
      for (const direction of fan(aim, launch.stats)) shoot(launch, direction);
    },
    hits(encounter) {
      const { rules, stats, view, threat } = encounter;
      return firings(encounter) * accuracy(rules, stats, threat.speed, view.meanDistance) * fanHits(stats);
    },
  },

  burst: {
    about: 'Fires eight shots in fixed directions',
    describe: () => 'Fires eight shots at once. Best inside a bend',
    isUnaimed: true,
    launch: (launch) => BURST_DIRECTIONS.forEach(([x, y]) => shoot(launch, { x, y })),
    hits({ stats, view, threat: { count, spacing, speed } }) {
      const exposed = 1 + (count - 1) * Math.min(1, spacing / SHELTERING);
      return ((SECOND / stats.reload) * exposed * view.inLanes) / speed;
    },
  },

  missile: {
    about:
      'Fires a homing missile at each of up to `count` creeps. A missile starts at `speed` and accelerates, and picks a new target if its own dies',
    describe: ({ count }) => (count > 1 ? `Fires ${count} homing shots` : 'Fires homing shots'),
    countsTargets: true,
    launch({ board, from: { x, y }, stats: { speed, acceleration, fuseDistance }, payload, target }) {
      if (board.missiles.length >= LIMITS.shots) return;
      const flight = { target: target.id, speed, acceleration, fuseDistance, arrived: false };
      board.missiles.push({ id: board.state.nextId++, payload, x, y, dx: 0, dy: 0, ...flight });
    },
    hits: (encounter) => firings(encounter) * targetsAtOnce(encounter),
  },

  lob: {
    about:
      'Throws a shell over everything at `speed`, to where the target should be when it lands. Several shells fan out like shots',
    describe: ({ count }) => (count > 1 ? `Lobs ${count} shells` : 'Lobs shells over everything'),
    launch({ board, from: { x, y }, stats, payload, target }) {
      const flightTime = Math.max(1, Math.ceil(Math.sqrt(target.squaredDistanceTo({ x, y })) / stats.speed));
      const { columns, route } = target.crowd;
      const lead = currentSpeed(columns, target.row, board.rules.roundsDown) * flightTime;
      const spot = route.pointAt(Math.min(route.end, target.progress + lead));
      for (const { x: dx, y: dy } of fan({ x: (spot.x - x) / flightTime, y: (spot.y - y) / flightTime }, stats))
        if (board.lobs.length < LIMITS.shots)
          board.lobs.push({ id: board.state.nextId++, payload, x, y, dx, dy, flightTime, flightLeft: flightTime });
    },
    hits: (encounter) => firings(encounter) * fanHits(encounter.stats),
  },

  pulse: {
    about: 'Hits every creep in range instantly, and ignores `area`',
    describe: () => 'Hits everything in range',
    isUnaimed: true,
    ignoresArea: true,
    launch({ board, from, stats, payload, target }) {
      const hit = hasWorkLeft(board) ? creepsInRange(board, from, stats) : [target];
      strikeAll(board, payload, hit, from, reachOf(board, stats.range));
    },
    hits: ({ stats, view, threat }) => ((SECOND / stats.reload) * threat.count * view.covered) / threat.speed,
  },

  none: {
    about: 'Never fires. Use it for a tower that only has an aura, earns income or detects',
    describe: () => null,
    isUnaimed: true,
    hits: () => 0,
  },
};

/** Directions of the same length, spread evenly round an aim. */
function fan(aim: Point, { count, spread }: Stats): Point[] {
  // In a full circle, the last would fall on the first.
  const step = spread / FULL_TURN / (spread === FULL_TURN ? count : Math.max(1, count - 1));
  const middle = spread === FULL_TURN ? 0 : (count - 1) / 2;
  return Array.from({ length: count }, (_, index) => {
    if (index === middle) return aim;
    const { x, y } = turned((index - middle) * step);
    const length = lengthOf(x, y);
    return { x: (aim.x * x - aim.y * y) / length, y: (aim.x * y + aim.y * x) / length };
  });
}

function shoot({ board, from: { x, y }, stats: { range, speed }, payload }: Launch, direction: Point): void {
  if (board.shots.length >= LIMITS.shots) return;
  const [dx, dy] = [direction.x * speed, direction.y * speed];
  board.shots.push({ id: board.state.nextId++, payload, x, y, dx, dy, flightLeft: reachOf(board, range) / speed });
}

/** How often a tower fires from when the first creep enters its range until the last leaves. */
function firings({ stats, view: { covered }, threat: { count, spacing, speed } }: Encounter): number {
  return ((SECOND / stats.reload) * (covered + (count - 1) * Math.min(spacing, covered))) / speed;
}

/** The share of shots that hit. One flies to where its target was, and a fast creep far away has moved on. */
export function accuracy(rules: Rules, stats: Stats, creepSpeed: number, distance: number): number {
  const drift = (creepSpeed * distance) / (stats.speed * TICKS_PER_SECOND);
  const width = rules.creepRadius + rules.shotRadius;
  return drift > width ? width / drift : 1;
}

function targetsAtOnce({ stats, view, threat }: Encounter): number {
  return Math.min(stats.count, threat.count, Math.max(1, view.covered / threat.spacing));
}

function fanHits({ count, spread }: Stats): number {
  return 1 + (count - 1) * (spread === 0 ? 1 : STRAY_HITS * (1 - spread / FULL_TURN / 2));
}
