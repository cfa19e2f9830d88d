import type { Point } from '../../../../core/formats/map-file.ts';
import type { CreepLook } from '../../../../core/formats/theme/keys.ts';
import type { Rotation } from '../../../../core/formats/theme/style-values.ts';
import type { Creep } from '../../../../core/games/defence/creep.ts';
import type { Crowd } from '../../../../core/games/defence/crowd.ts';
import { STEP } from '../../../../core/games/defence/quantities.ts';
import { pointOn, type Route } from '../../../../core/games/defence/route.ts';
import { clamp } from '../../../../core/play/bodies.ts';
import { scramble } from '../../../../core/play/random.ts';
import { detail } from '../../../stage/detail.ts';
import { packColour } from '../../../stage/sprite-batch.ts';
import type { AnimationClip } from '../../../theme/animation-clip.ts';
import { grey, PALETTE } from '../../../theme/palette.ts';
import { angleOf } from '../../../theme/rotation.ts';
import { creepSize, type BoardContext } from './context.ts';
import { CreepViewStates } from './creep-states.ts';

const FLASH_TICKS = 2.5;
/** A creep grows to full size over this much progress as it climbs out of the entry. */
const GROW_IN = 0.35 * STEP;
const BAR = { width: 0.72, height: 0.075, lift: 0.52 };
const REGENERATE_PULSE_TICKS = 24;
const SHADOW = packColour(PALETTE.black, 0.55);
const SHIELD = packColour(PALETTE.white, 0.6);
/** With more creeps than this, shadows and full health bars are left out. */
const MAX_DETAILED = { min: 150, max: 600 };
/** With more than this, only a sample is drawn, plus any creep that is alone on its patch of road. */
const MAX_DRAWN = { min: 500, max: 8000 };
/** Of that sample, one creep in this many has a health bar. It must be a power of two. */
const BAR_INTERVAL = 4;
const PATCH = 0.25 * STEP;
/** Rows are nearly in order, so only the last few patches need be remembered. */
const RECENT_PATCHES = 64;
/** Between these numbers of creeps they fan out across the road, up to this many cells from its middle. */
const SWARM = { from: 300, to: 2000, spread: 0.22 };
/** Of the creeps in a blast, no more than this many flash. */
const MAX_FLASHING = 500;

/** What all the creeps of one kind share in a frame, worked out once rather than for each of thousands. */
interface KindStyle {
  clip: AnimationClip;
  size: number;
  /** Null for a creep that faces along the road. */
  spin: Rotation | null;
  shielded: boolean;
  barAlpha: number;
}

/** What is the same for every creep in a frame. */
interface CrowdContext {
  states: CreepViewStates;
  styles: KindStyle[];
  crowded: boolean;
  spread: number;
}

function styleOf({ painter, board, time }: BoardContext, { ani, rotation, effect }: CreepLook): KindStyle {
  return {
    clip: painter.clipOf(ani),
    size: creepSize(board.rules),
    spin: rotation === 'AUTO' ? null : rotation,
    shielded: effect === 'SLOWIMMUNE',
    barAlpha: effect === 'REGENERATE' ? 0.6 + 0.4 * Math.cos((time * 2 * Math.PI) / REGENERATE_PULSE_TICKS) : 1,
  };
}

/** Where a creep is drawn: between ticks, and along the path rather than across a corner. */
export function creepPosition(route: Route, creep: Creep, blend: number): Point {
  return route.pointAt(creep.previous + (creep.progress - creep.previous) * blend);
}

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
    const { board, painter } = context;
    const states = this.states.get(creeps) ?? new CreepViewStates(creeps);
    this.states.set(creeps, states);
    const { id, health, progress } = creeps.columns;
    const crowd = {
      states,
      styles: board.rules.creeps.map(({ look }) => styleOf(context, painter.sections[look])),
      crowded: creeps.size > detail.limit(MAX_DETAILED),
      spread: SWARM.spread * clamp((creeps.size - SWARM.from) / (SWARM.to - SWARM.from), 0, 1),
    };
    // By id and in powers of two, so that the same creeps are drawn from one frame to the next.
    const oneIn = 2 ** Math.ceil(Math.log2(Math.max(1, creeps.size / detail.limit(MAX_DRAWN))));
    const covered = new Int32Array(RECENT_PATCHES).fill(-1);
    const isCovered = (patch: number): boolean => patch >= 0 && covered[patch % RECENT_PATCHES] === patch;
    // Back to front, so that the creep nearest the exit is on top.
    for (let row = creeps.rows - 1; row >= 0; row--) {
      if ((health[row] ?? 0) <= 0) continue;
      const patch = ((progress[row] ?? 0) / PATCH) | 0;
      const number = id[row] ?? 0;
      const isChosen = (number & (oneIn - 1)) === 0;
      if (!isChosen && (isCovered(patch) || isCovered(patch - 1))) continue;
      covered[patch % RECENT_PATCHES] = patch;
      drawCreep(context, crowd, row, oneIn > 1 && isChosen && (number & (BAR_INTERVAL * oneIn - 1)) !== 0);
    }
  }
}

/** A simplified creep has no shield or health bar. */
function drawCreep(
  context: BoardContext,
  { states, styles, crowded, spread }: CrowdContext,
  row: number,
  isSimplified: boolean,
): void {
  const { painter, board, time } = context;
  const { columns } = states.crowd;
  const previous = columns.previous[row] ?? 0;
  const progress = previous + ((columns.progress[row] ?? 0) - previous) * context.blend;
  const leg = board.route.legAt(progress);
  const state = states.update(row, leg, context);
  const style = styles[states.kind(state)];
  if (!style) return;
  const at = pointOn(board.route.leg(leg), progress);
  const hash = scramble(columns.id[row] ?? 0);
  at.x += spread * ((hash & 0xff) / 0x80 - 1);
  at.y += spread * ((hash >>> 24) / 0x80 - 1);
  const size = progress < GROW_IN ? style.size * (0.5 + (0.5 * progress) / GROW_IN) : style.size;
  const age = time - states.born(state);
  const isSlowed = (columns.slowLeft[row] ?? 0) > 0;
  const { sprites } = painter.builtIn;

  if (!crowded) painter.crowdSprite(sprites.glow, { x: at.x + 0.03, y: at.y + 0.06 }, size * 1.1, 0, SHADOW);
  if (isSlowed) painter.crowdSprite(sprites.frost, at, size * 0.95, time * 0.03, packColour(PALETTE.frost, 0.8));
  const angle = style.spin ? angleOf(style.spin, 0, columns.id[row] ?? 0, age) : states.heading(state);
  const flash = context.noFlashes ? 0 : 1 - (time - states.hitAt(state)) / FLASH_TICKS;
  const tint = flash > 0 ? grey(Math.min(1, flash) * 0xa0) : isSlowed ? PALETTE.frost : PALETTE.white;
  painter.crowdSprite(style.clip.at(age), at, size, angle, packColour(tint, 1), flash > 0);
  if (isSimplified) return;
  if (style.shielded) painter.crowdSprite(sprites.shield, at, size * 1.12, time * 0.04, SHIELD);

  const share = (columns.health[row] ?? 0) / (columns.maxHealth[row] ?? 1);
  if (crowded && share === 1) return;
  const rgb = share > 0.5 ? PALETTE.healthy : share > 0.25 ? PALETTE.money : PALETTE.danger;
  const width = BAR.width * size;
  const height = BAR.height * size;
  painter.bar({ x: at.x, y: at.y - BAR.lift * size, width, height, share, rgb, alpha: style.barAlpha }, !crowded);
}
