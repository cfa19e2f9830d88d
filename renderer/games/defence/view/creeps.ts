import type { Creep } from '../../../../core/games/defence/creep.ts';
import type { Crowd } from '../../../../core/games/defence/crowd.ts';
import { STEP } from '../../../../core/games/defence/quantities.ts';
import { clamp } from '../../../../core/play/bodies.ts';
import { detail } from '../../../stage/detail.ts';
import type { BoardContext } from './context.ts';
import { CreepViewStates } from './creep-states.ts';
import { drawCreep, styleOf, THIN_BARS } from './draw-creep.ts';

/** With more creeps than this, shadows and ornaments are left out. */
const MAX_DETAILED = { min: 150, max: 600 };
/** With more than this, only a sample is drawn, plus any creep that is alone on its patch of road. */
const MAX_DRAWN = { min: 500, max: 8000 };
/** Of that sample, one creep in this many shows its shield and badges. It must be a power of two. */
const BADGE_INTERVAL = 4;
const PATCH = 0.25 * STEP;
/** Rows are nearly in order, so only the last few patches need be remembered. */
const RECENT_PATCHES = 64;
/** Between these numbers of creeps they fan out across the road, up to this many cells from its middle. */
const SWARM = { from: 300, to: 2000, spread: 0.22 };
/** Of the creeps in a blast, no more than this many flash. */
const MAX_FLASHING = 500;
/** With more bosses than this, they are drawn as any other creeps are. */
const MAX_BOSSES_APART = 20;

/** Chooses which creeps of a board are drawn, and in how much detail. */
export class CreepsView {
  /** A rewind replaces the crowds, and their drawing state with them. */
  private readonly states = new WeakMap<Crowd, CreepViewStates>();

  recordHits(creeps: readonly Creep[], time: number): void {
    for (const creep of creeps.slice(0, MAX_FLASHING)) this.states.get(creep.crowd)?.recordHit(creep, time);
  }

  draw(context: BoardContext): void {
    for (const crowd of context.board.creeps.crowds) if (crowd.size > 0) this.drawCrowd(context, crowd);
  }

  private drawCrowd(context: BoardContext, creeps: Crowd): void {
    const { board } = context;
    const states = this.states.get(creeps) ?? new CreepViewStates(creeps);
    this.states.set(creeps, states);
    states.addNewCreeps(board.state.nextId, context.time);
    states.markActive(board.creeps.active());
    const { id, health, progress } = creeps.columns;
    const hasFewBosses = board.creeps.bosses.size <= MAX_BOSSES_APART;
    const bosses = hasFewBosses ? [...board.creeps.bosses].filter((boss) => boss.crowd === creeps) : [];
    const crowd = {
      states,
      skipsBosses: hasFewBosses,
      styles: board.rules.creeps.map((kind) => styleOf(context, kind)),
      crowded: creeps.size > detail.limit(MAX_DETAILED),
      hasThinBars: creeps.size >= THIN_BARS.creeps,
      lastBar: -Infinity,
      spread: SWARM.spread * clamp((creeps.size - SWARM.from) / (SWARM.to - SWARM.from), 0, 1),
    };
    // A boss is never left out of the sample. It goes under an escort, which it would hide, and over a swarm.
    const drawBosses = (): void => {
      const apart = { ...crowd, crowded: false, spread: 0, skipsBosses: false, hasThinBars: false };
      for (const boss of bosses) drawCreep(context, apart, boss.row, false);
    };
    if (!crowd.crowded) drawBosses();
    // By id and in powers of two, so that the same creeps are drawn from one frame to the next.
    const oneIn = 2 ** Math.ceil(Math.log2(Math.max(1, creeps.size / detail.limit(MAX_DRAWN))));
    const covered = new Int32Array(RECENT_PATCHES).fill(-1);
    const isCovered = (patch: number): boolean => patch >= 0 && covered[patch % RECENT_PATCHES] === patch;
    // Back to front, so that the creep nearest the exit is on top.
    for (let row = creeps.rows - 1; row >= 0; row--) {
      if ((health[row] ?? 0) <= 0) continue;
      if (oneIn === 1) {
        drawCreep(context, crowd, row, false);
        continue;
      }
      const patch = ((progress[row] ?? 0) / PATCH) | 0;
      const number = id[row] ?? 0;
      const isChosen = (number & (oneIn - 1)) === 0;
      if (!isChosen && (isCovered(patch) || isCovered(patch - 1))) continue;
      covered[patch % RECENT_PATCHES] = patch;
      const isSimplified = isChosen && (number & (BADGE_INTERVAL * oneIn - 1)) !== 0;
      drawCreep(context, crowd, row, isSimplified);
    }
    if (crowd.crowded) drawBosses();
  }
}
