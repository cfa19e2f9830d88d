import type { Point } from '../../../../core/formats/map-file.ts';
import type { CreepLook } from '../../../../core/formats/theme/keys.ts';
import type { Rotation } from '../../../../core/formats/theme/style-values.ts';
import type { Creep } from '../../../../core/games/defence/creep.ts';
import { STEP } from '../../../../core/games/defence/quantities.ts';
import { pointOn, type Route } from '../../../../core/games/defence/route.ts';
import { clamp } from '../../../../core/play/bodies.ts';
import { scramble } from '../../../../core/play/random.ts';
import { detail } from '../../../stage/detail.ts';
import { packColour } from '../../../stage/quads.ts';
import { grey, PALETTE } from '../../../theme/palette.ts';
import type { Reel } from '../../../theme/reel.ts';
import { angleOf } from '../../../theme/rotation.ts';
import { CreepMemories } from './creep-memory.ts';
import { creepSize, type Scene } from './scene.ts';

const FLASH_TICKS = 2.5;
/** A creep grows to full size over this much progress as it climbs out of the entry. */
const EMERGING = 0.35 * STEP;
const BAR = { width: 0.72, height: 0.075, lift: 0.52 };
const REGENERATE_PULSE_TICKS = 24;
const SHADOW = packColour(PALETTE.ink, 0.55);
const SHIELD = packColour(PALETTE.white, 0.6);
/** With more creeps than this, shadows and full health bars are left out. */
const CROWD = { least: 150, most: 600 };
/** With more than this, some are left out too, but never one with a stretch of the road to itself. */
const DRAWN = { least: 500, most: 8000 };
/** Of those that then stand for the rest, one in this many has its bar. A power of two. */
const BARRED = 4;
const PATCH = 0.25 * STEP;
/** Rows are nearly in order, so only the last few patches need be remembered. */
const RECENT_PATCHES = 64;
/** Between these numbers of creeps they fan out across the road, up to this many cells from its middle. */
const SWARM = { from: 300, to: 2000, spread: 0.22 };
/** Of the creeps in a blast, no more than this many flash. */
const MOST_FLASHING = 500;

/** What all the creeps of one kind share in a frame, worked out once rather than for each of thousands. */
interface Costume {
  reel: Reel;
  size: number;
  /** Null for one that follows the road. */
  spin: Rotation | null;
  shielded: boolean;
  barAlpha: number;
}

/** What is the same for every creep in a frame. */
interface Throng {
  memories: CreepMemories;
  costumes: Costume[];
  crowded: boolean;
  spread: number;
}

function costumeOf({ painter, field, time }: Scene, { ani, rotation, effect }: CreepLook): Costume {
  return {
    reel: painter.reelOf(ani),
    size: creepSize(field.rules),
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
  private memories: CreepMemories | undefined;

  noteHits(creeps: readonly Creep[], time: number): void {
    for (const creep of creeps.slice(0, MOST_FLASHING)) this.memories?.noteHit(creep, time);
  }

  draw(scene: Scene): void {
    const { field, painter } = scene;
    const { creeps } = field.board;
    // A rewind brings another crowd.
    const memories = (this.memories = this.memories?.crowd === creeps ? this.memories : new CreepMemories(creeps));
    const { id, health, progress } = creeps.columns;
    const throng = {
      memories,
      costumes: field.rules.creeps.map(({ look }) => costumeOf(scene, painter.sections[look])),
      crowded: creeps.size > detail.allows(CROWD),
      spread: SWARM.spread * clamp((creeps.size - SWARM.from) / (SWARM.to - SWARM.from), 0, 1),
    };
    // By id and in powers of two, so that the same creeps are drawn from one frame to the next.
    const oneIn = 2 ** Math.ceil(Math.log2(Math.max(1, creeps.size / detail.allows(DRAWN))));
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
      drawCreep(scene, throng, row, oneIn > 1 && isChosen && (number & (BARRED * oneIn - 1)) !== 0);
    }
  }
}

/** A `bare` creep has no shield or bar. */
function drawCreep(scene: Scene, { memories, costumes, crowded, spread }: Throng, row: number, bare: boolean): void {
  const { painter, field, time } = scene;
  const { columns } = memories.crowd;
  const previous = columns.previous[row] ?? 0;
  const progress = previous + ((columns.progress[row] ?? 0) - previous) * scene.blend;
  const leg = field.route.legAt(progress);
  const memory = memories.recall(row, leg, scene);
  const costume = costumes[memories.kind(memory)];
  if (!costume) return;
  const at = pointOn(field.route.leg(leg), progress);
  const chance = scramble(columns.id[row] ?? 0);
  at.x += spread * ((chance & 0xff) / 0x80 - 1);
  at.y += spread * ((chance >>> 24) / 0x80 - 1);
  const size = progress < EMERGING ? costume.size * (0.5 + (0.5 * progress) / EMERGING) : costume.size;
  const age = time - memories.born(memory);
  const isSlowed = (columns.slowLeft[row] ?? 0) > 0;
  const { pictures } = painter.marks;

  if (!crowded) painter.stamp(pictures.glow, { x: at.x + 0.03, y: at.y + 0.06 }, size * 1.1, 0, SHADOW);
  if (isSlowed) painter.stamp(pictures.frost, at, size * 0.95, time * 0.03, packColour(PALETTE.frost, 0.8));
  const angle = costume.spin ? angleOf(costume.spin, 0, columns.id[row] ?? 0, age) : memories.heading(memory);
  const glare = scene.calm ? 0 : 1 - (time - memories.hitAt(memory)) / FLASH_TICKS;
  const tint = glare > 0 ? grey(Math.min(1, glare) * 0xa0) : isSlowed ? PALETTE.frost : PALETTE.white;
  painter.stamp(costume.reel.at(age), at, size, angle, packColour(tint, 1), glare > 0);
  if (bare) return;
  if (costume.shielded) painter.stamp(pictures.shield, at, size * 1.12, time * 0.04, SHIELD);

  const share = (columns.health[row] ?? 0) / (columns.maxHealth[row] ?? 1);
  if (crowded && share === 1) return;
  const rgb = share > 0.5 ? PALETTE.healthy : share > 0.25 ? PALETTE.money : PALETTE.danger;
  const width = BAR.width * size;
  const height = BAR.height * size;
  painter.bar({ x: at.x, y: at.y - BAR.lift * size, width, height, share, rgb, alpha: costume.barAlpha }, !crowded);
}
