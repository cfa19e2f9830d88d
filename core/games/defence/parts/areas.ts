import { orElse } from '../../../formats/ini-entries.ts';
import { LIMITS } from '../../../formats/limits.ts';
import type { Point } from '../../../formats/map-file.ts';
import type { Phrase } from '../../../formats/phrases.ts';
import { decimal, share, whole } from '../../../formats/values.ts';
import type { Board } from '../board.ts';
import type { Creep } from '../creep.ts';
import { isVisible } from '../detection.ts';
import { creepsNear, nearestCreep } from '../nearby.ts';
import { ROUNDING_GUARD } from '../quantities.ts';
import { lengthOf } from '../route.ts';
import type { Payload } from '../state.ts';
import { hasWorkLeft } from '../work-limit.ts';
import { figure, percent, type Encounter } from './part.ts';

const MOST_JUMPS = 32;
const MOST_PIERCED = 100;
/** How far to either side of its line a piercing hit reaches, in cells. */
const PIERCE_WIDTH = 0.4;
/** Of the road within a blast, the share that counts: the creeps at the ends of a run are hit less, and they escape. */
const USEFUL_BLAST = 0.55;
/** About this many cells of road lie along a line through one creep. */
const ROAD_IN_LINE = 1.5;

const radius = decimal(0, LIMITS.distance);
const falloff = orElse(share, 0);

/** What follows each area's name in `area=`. */
export const AREA_PARAMETERS = {
  single: {},
  splash: { radius, falloff },
  square: { radius, falloff },
  chain: { jumps: whole(1, MOST_JUMPS), radius, falloff },
  pierce: { count: whole(1, MOST_PIERCED) },
};
export type Area = Phrase<typeof AREA_PARAMETERS>;
type Blast = Extract<Area, { kind: 'splash' | 'square' }>;

/** A payload landing. */
export interface Impact {
  board: Board;
  payload: Payload;
  damage: number;
  at: Point;
  /** The way that it was going, of any length. */
  heading: Point;
  /** It may land on nothing. */
  struck: Creep | undefined;
}

/** Two lists of one length. A blast may catch thousands, and an object for each would be half of its cost. */
export interface Victims {
  creeps: Creep[];
  damages: number[];
}

export const NO_VICTIMS: Victims = { creeps: [], damages: [] };

export function allHitBy(damage: number, creeps: Creep[]): Victims {
  return { creeps, damages: Array<number>(creeps.length).fill(damage) };
}

interface AreaRule<A> {
  about: string;
  /** Null where there is nothing to say. */
  describe(area: A): string | null;
  /** The creeps that are hit besides the one that was struck. */
  others(area: A, impact: Impact): Victims;
  /** How many those are, in full hits. */
  worth(area: A, encounter: Encounter): number;
}

const blast = (about: string): AreaRule<Blast> => ({
  about,
  describe: (area) =>
    `Blast ${figure(2 * area.radius)} cells across${area.falloff > 0 ? `, ${percent(area.falloff)} weaker at its edge` : ''}`,
  others: inBlast,
  worth: (area, { rules, threat }) =>
    Math.min(threat.count - 1, (USEFUL_BLAST * 2 * (area.radius + rules.creepRadius)) / threat.spacing) *
    (1 - area.falloff / 2),
});

export const AREAS: { [Kind in Area['kind']]: AreaRule<Extract<Area, { kind: Kind }>> } = {
  single: { about: 'Hits only the target', describe: () => null, others: () => NO_VICTIMS, worth: () => 0 },
  splash: blast(
    'Hits every creep within RADIUS. FALLOFF is the share of the damage lost at the edge. Survivor and Tower Wars round the loss down',
  ),
  square: blast('Works like `splash`, but covers a square'),

  chain: {
    about:
      'Jumps up to JUMPS times, each time to the nearest creep within RADIUS that it has not hit. FALLOFF is the share of the damage lost at each jump',
    describe: ({ jumps }) => `Jumps to ${jumps} more ${jumps === 1 ? 'creep' : 'creeps'}`,
    others(area, { board, payload, damage, struck }) {
      const links = struck ? [{ creep: struck, damage }] : [];
      const isFree = (creep: Creep): boolean => links.every((link) => link.creep !== creep) && isVisible(board, creep);
      for (let last = links.at(0); last && links.length <= area.jumps && hasWorkLeft(board);) {
        const next = nearestCreep(board, last.creep.position, area.radius, payload.hits, isFree);
        last = next && { creep: next, damage: last.damage * (1 - area.falloff) };
        if (last) links.push(last);
      }
      const jumps = links.slice(1);
      return { creeps: jumps.map((link) => link.creep), damages: jumps.map((link) => link.damage) };
    },
    worth(area, { threat }) {
      const jumps = threat.spacing > area.radius ? 0 : Math.min(area.jumps, threat.count - 1);
      return jumps * Math.max(0, 1 - (area.falloff * (jumps + 1)) / 2);
    },
  },

  pierce: {
    about:
      "Continues past the target in a straight line as long as the tower's range, and hits up to COUNT creeps in total",
    describe: ({ count }) => `Pierces up to ${count} creeps in a line`,
    others({ count }, { board, payload, damage, at, heading, struck }) {
      const length = lengthOf(heading.x, heading.y);
      if (!struck || length === 0) return NO_VICTIMS;
      const [x, y] = [heading.x / length, heading.y / length];
      const inLine = creepsNear(board, at, payload.range, payload.hits)
        .map((creep) => {
          const [dx, dy] = [creep.x - at.x, creep.y - at.y];
          return { creep, along: dx * x + dy * y, across: Math.abs(dx * y - dy * x) };
        })
        .filter(({ creep, along, across }) => creep !== struck && along >= 0 && across <= PIERCE_WIDTH)
        .sort((a, b) => a.along - b.along)
        .slice(0, count - 1)
        .map(({ creep }) => creep);
      return allHitBy(damage, inLine);
    },
    worth: ({ count }, { threat }) => Math.min(count - 1, threat.count - 1, ROAD_IN_LINE / threat.spacing),
  },
};

export function areaRule({ kind }: Area): AreaRule<Area> {
  return AREAS[kind];
}

/** The radius of a blast; 0 for any other area. */
export function blastRadius(area: Area): number {
  return area.kind === 'splash' || area.kind === 'square' ? area.radius : 0;
}

function inBlast(area: Blast, { board, payload, damage, at, struck }: Impact): Victims {
  if (area.radius === 0) return NO_VICTIMS;
  const reach = area.radius + board.rules.creepRadius;
  const isInSquare = ({ position: { x, y } }: Creep): boolean =>
    Math.max(Math.abs(x - at.x), Math.abs(y - at.y)) <= reach + ROUNDING_GUARD;
  const inside =
    area.kind === 'square'
      ? creepsNear(board, at, (reach + ROUNDING_GUARD) * Math.SQRT2, payload.hits).filter(isInSquare)
      : creepsNear(board, at, reach, payload.hits);
  if (struck && inside.includes(struck)) inside.splice(inside.indexOf(struck), 1);
  if (area.falloff === 0) return allHitBy(damage, inside);
  const damages = inside.map((creep) => {
    const lost = (damage * area.falloff * Math.sqrt(creep.squaredDistanceTo(at))) / area.radius;
    // On the grid, the loss goes on growing into the corners of a square.
    const loss = board.rules.roundsDown ? Math.floor(lost + ROUNDING_GUARD) : Math.min(lost, damage * area.falloff);
    return Math.max(0, damage - loss);
  });
  return { creeps: inside, damages };
}
