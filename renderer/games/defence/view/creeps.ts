import { creepLook } from '../../../../core/formats/theme/looks.ts';
import type { Rotation } from '../../../../core/formats/theme/style-values.ts';
import type { Creep } from '../../../../core/games/defence/creep.ts';
import type { Crowd } from '../../../../core/games/defence/crowd.ts';
import { STEP } from '../../../../core/games/defence/quantities.ts';
import { pointOn } from '../../../../core/games/defence/route.ts';
import type { CreepKind } from '../../../../core/games/defence/units/kinds.ts';
import { clamp } from '../../../../core/play/bodies.ts';
import { scramble } from '../../../../core/play/random.ts';
import { detail } from '../../../stage/detail.ts';
import { packColour } from '../../../stage/pack-colour.ts';
import type { AnimationClip } from '../../../theme/animation-clip.ts';
import { grey, PALETTE } from '../../../theme/palette.ts';
import { angleOf } from '../../../theme/rotation.ts';
import { creepSize, type BoardContext } from './context.ts';
import { CreepViewStates } from './creep-states.ts';
import { drawOverCreep, drawUnderCreep, hasVisibleTraits, opacityOf, statusTintOf } from './creep-traits.ts';

const FLASH_TICKS = 2.5;
/** Out of 255. A boss is hit all the time, and would be white throughout. */
const FLASH_LEVEL = { usual: 0x60, boss: 0x30 };
/** A creep grows to full size over this much progress as it climbs out of the entry. */
const GROW_IN = 0.35 * STEP;
/** As shares of the creep's size, but for `thickest`, which is in cells. */
const BAR = { width: 0.72, height: 0.075, lift: 0.52, thickest: 0.1 };
const REGENERATE_PULSE_TICKS = 24;
/** Added to a slowed creep's colours. A blue tint would turn an orange creep the colour of the road. */
const CHILL = 0x002470;
/** On a rival's small board, creeps are drawn this many times as large. */
const THUMBNAIL_SCALE = 1.7;
const SHADOW = packColour(PALETTE.black, 0.55);
/** All that shows of a creep in a tunnel. */
const BURROW = packColour(PALETTE.black, 0.7);
const SHIELD = packColour(PALETTE.white, 0.6);
/** From `creeps` on, health bars are `height` times as thick, and no two are closer along the road than `gap`. */
const THIN_BARS = { creeps: 30, height: 0.7, gap: 0.8 * STEP };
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

/** What all the creeps of one kind share in a frame, worked out once rather than for each of thousands. */
interface KindStyle {
  kind: CreepKind;
  hasTraits: boolean;
  clip: AnimationClip;
  size: number;
  /** Null for a creep that faces along the road. */
  spin: Rotation | null;
  shielded: boolean;
  needsWings: boolean;
  barAlpha: number;
}

/** What is the same for every creep in a frame. */
interface CrowdContext {
  states: CreepViewStates;
  styles: KindStyle[];
  /** Bosses are skipped, since they are drawn apart from the rest. */
  skipsBosses: boolean;
  crowded: boolean;
  spread: number;
  hasThinBars: boolean;
  /** The progress of the last creep that was given a bar. */
  lastBar: number;
}

function styleOf({ painter, board, time, isThumbnail }: BoardContext, kind: CreepKind): KindStyle {
  const { ani, rotation, effect, wings } = creepLook(painter.sections, kind.look);
  return {
    kind,
    hasTraits: hasVisibleTraits(kind),
    clip: painter.clipOf(ani),
    size: creepSize(board.rules, kind) * (isThumbnail ? THUMBNAIL_SCALE : 1),
    spin: rotation === 'AUTO' ? null : rotation,
    needsWings: wings !== false,
    shielded: effect === 'SLOWIMMUNE',
    barAlpha: effect === 'REGENERATE' ? 0.6 + 0.4 * Math.cos((time * 2 * Math.PI) / REGENERATE_PULSE_TICKS) : 1,
  };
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

/** A simplified creep has no shield, badges or health bar. */
function drawCreep(context: BoardContext, crowd: CrowdContext, row: number, isSimplified: boolean): void {
  const { states, styles, skipsBosses, crowded, spread, hasThinBars } = crowd;
  const { painter, time } = context;
  const { columns, route } = states.crowd;
  const previous = columns.previous[row] ?? 0;
  const progress = previous + ((columns.progress[row] ?? 0) - previous) * context.blend;
  const leg = route.legAt(progress);
  const state = states.update(row, leg, context);
  const style = styles[states.kind(state)];
  if (!style || (style.hasTraits && style.kind.boss && skipsBosses)) return;
  const at = pointOn(route.leg(leg), progress);
  const hash = scramble(columns.id[row] ?? 0);
  at.x += spread * ((hash & 0xff) / 0x80 - 1);
  at.y += spread * ((hash >>> 24) / 0x80 - 1);
  if (route.leg(leg).underground)
    return painter.crowdSprite(painter.builtIn.sprites.glow, at, style.size * 0.7, 0, BURROW);
  const size = progress < GROW_IN ? style.size * (0.5 + (0.5 * progress) / GROW_IN) : style.size;
  const age = time - states.born(state);
  const isSlowed = (columns.slowLeft[row] ?? 0) > 0;
  const { sprites } = painter.builtIn;

  const heading = states.heading(state);
  const angle = style.spin ? angleOf(style.spin, 0, columns.id[row] ?? 0, age) : heading;
  // Only a creep with something to show pays for fetching its object.
  const creep = style.hasTraits || states.isActive(row) ? states.crowd.at(row) : undefined;
  const frame = style.clip.at(creep?.speed === 0 ? 0 : age);
  // prettier-ignore
  const figure = creep && {
    creep, kind: style.kind, frame, at: { x: at.x, y: at.y }, size, angle, heading,
    phase: context.idleTime + (hash & 0xff), isDetailed: !crowded && !context.isThumbnail,
  };
  const opacity = figure ? opacityOf(context, figure) : 1;

  if (!crowded && opacity === 1 && !style.kind.flying)
    painter.crowdSprite(sprites.glow, { x: at.x + 0.03, y: at.y + 0.06 }, size * 1.1, 0, SHADOW);
  if (figure) drawUnderCreep(context, figure, opacity, style.needsWings);
  if (isSlowed)
    painter.crowdSprite(
      sprites.frost,
      at,
      size * 0.95,
      context.idleTime * 0.03,
      packColour(PALETTE.frost, 0.8 * opacity),
    );
  const flash = context.noFlashes ? 0 : 1 - (time - states.hitAt(state)) / FLASH_TICKS;
  const tint = creep && statusTintOf(context, creep);
  const added =
    flash > 0
      ? grey(Math.min(1, flash) * (style.kind.boss ? FLASH_LEVEL.boss : FLASH_LEVEL.usual))
      : isSlowed && !tint && CHILL;
  painter.crowdSprite(frame, at, size, angle, packColour(added || (tint ?? PALETTE.white), opacity), Boolean(added));
  if (isSimplified) return;
  if (style.shielded && opacity === 1)
    painter.crowdSprite(sprites.shield, at, size * 1.12, context.idleTime * 0.04, SHIELD);

  const share = (columns.health[row] ?? 0) / (columns.maxHealth[row] ?? 1);
  const hasBar = share < 1 && !(hasThinBars && progress < crowd.lastBar + THIN_BARS.gap);
  if (hasBar) crowd.lastBar = progress;
  if (!hasBar && !figure) return;
  const bar = {
    x: at.x,
    y: at.y - BAR.lift * size,
    width: BAR.width * size,
    height: Math.min(BAR.thickest, BAR.height * size) * (hasThinBars ? THIN_BARS.height : 1),
    share,
    rgb: share > 0.5 ? PALETTE.healthy : share > 0.25 ? PALETTE.money : PALETTE.danger,
    alpha: style.barAlpha * opacity,
  };
  if (hasBar) painter.bar(bar, !crowded);
  if (figure) drawOverCreep(context, figure, bar, opacity);
}
