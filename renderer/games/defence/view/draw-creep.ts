import { creepLook } from '../../../../core/formats/theme/looks.ts';
import type { Rotation } from '../../../../core/formats/theme/style-values.ts';
import { STEP } from '../../../../core/games/defence/quantities.ts';
import { pointOn } from '../../../../core/games/defence/route.ts';
import type { CreepKind } from '../../../../core/games/defence/units/kinds.ts';
import { scramble } from '../../../../core/play/random.ts';
import { packColour } from '../../../stage/pack-colour.ts';
import type { AnimationClip } from '../../../theme/animation-clip.ts';
import { grey, PALETTE } from '../../../theme/palette.ts';
import { angleOf } from '../../../theme/rotation.ts';
import { creepSize, type BoardContext } from './context.ts';
import type { CreepViewStates } from './creep-states.ts';
import {
  drawOverCreep,
  drawUnderCreep,
  hasVisibleTraits,
  opacityOf,
  statusTintOf,
  type Figure,
} from './creep-traits.ts';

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
export const THIN_BARS = { creeps: 30, height: 0.7, gap: 0.8 * STEP };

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

export function styleOf({ painter, board, time, isThumbnail }: BoardContext, kind: CreepKind): KindStyle {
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

/**
 * The creep that is being drawn. The steps below share this one object, because passing fractions between them would
 * allocate for each of thousands of creeps.
 */
const pose = {
  row: 0,
  x: 0,
  y: 0,
  progress: 0,
  size: 0,
  heading: 0,
  angle: 0,
  age: 0,
  sinceHit: 0,
  opacity: 0,
  isSlowed: false,
  isUnderground: false,
};

/** A simplified creep has no shield, badges or health bar. */
export function drawCreep(context: BoardContext, crowd: CrowdContext, row: number, isSimplified: boolean): void {
  const style = setPose(context, crowd, row);
  if (!style || (style.hasTraits && style.kind.boss && crowd.skipsBosses)) return;
  if (pose.isUnderground) return drawBurrow(context, style);
  // Only a creep with something to show pays for fetching its object.
  const figure = style.hasTraits || crowd.states.isActive(row) ? figureOf(context, crowd, style) : undefined;
  pose.opacity = figure ? opacityOf(context, figure) : 1;
  if (figure || pose.isSlowed || !crowd.crowded) drawUnder(context, crowd, style, figure);
  drawBody(context, style, figure);
  if (!isSimplified) drawOver(context, crowd, style, figure);
}

function setPose(context: BoardContext, { states, styles, spread }: CrowdContext, row: number): KindStyle | undefined {
  const { columns, route } = states.crowd;
  const previous = columns.previous[row] ?? 0;
  const progress = previous + ((columns.progress[row] ?? 0) - previous) * context.blend;
  const legIndex = route.legAt(progress);
  const leg = route.leg(legIndex);
  const state = states.update(row, legIndex, context);
  const style = styles[states.kind(state)];
  if (!style) return undefined;
  const { x, y } = pointOn(leg, progress);
  const id = columns.id[row] ?? 0;
  const hash = scramble(id);
  pose.row = row;
  pose.x = x + spread * ((hash & 0xff) / 0x80 - 1);
  pose.y = y + spread * ((hash >>> 24) / 0x80 - 1);
  pose.progress = progress;
  pose.size = style.size * (progress < GROW_IN ? 0.5 + (0.5 * progress) / GROW_IN : 1);
  pose.age = context.time - states.born(state);
  pose.sinceHit = context.time - states.hitAt(state);
  pose.angle = pose.heading = states.heading(state);
  if (style.spin) pose.angle = angleOf(style.spin, 0, id, pose.age);
  pose.isSlowed = (columns.slowLeft[row] ?? 0) > 0;
  pose.isUnderground = leg.underground;
  return style;
}

function figureOf(
  { idleTime, isThumbnail }: BoardContext,
  { states, crowded }: CrowdContext,
  { kind, clip }: KindStyle,
): Figure {
  const { row, x, y, size, angle, heading, age } = pose;
  const creep = states.crowd.at(row);
  const frame = clip.at(creep.speed === 0 ? 0 : age);
  const phase = idleTime + (scramble(creep.id) & 0xff);
  return { creep, kind, frame, at: { x, y }, size, angle, heading, phase, isDetailed: !crowded && !isThumbnail };
}

function drawBurrow({ painter }: BoardContext, { size }: KindStyle): void {
  painter.crowdSprite(painter.builtIn.sprites.glow, pose, size * 0.7, 0, BURROW);
}

function drawUnder(context: BoardContext, { crowded }: CrowdContext, style: KindStyle, figure?: Figure): void {
  const { painter, idleTime } = context;
  const { glow, frost } = painter.builtIn.sprites;
  const { x, y, size, opacity, isSlowed } = pose;
  if (!crowded && opacity === 1 && !style.kind.flying)
    painter.crowdSprite(glow, { x: x + 0.03, y: y + 0.06 }, size * 1.1, 0, SHADOW);
  if (figure) drawUnderCreep(context, figure, opacity, style.needsWings);
  if (isSlowed)
    painter.crowdSprite(frost, pose, size * 0.95, idleTime * 0.03, packColour(PALETTE.frost, 0.8 * opacity));
}

function drawBody(context: BoardContext, { clip, kind }: KindStyle, figure?: Figure): void {
  const frame = figure ? figure.frame : clip.at(pose.age);
  const flash = context.noFlashes ? 0 : 1 - pose.sinceHit / FLASH_TICKS;
  const tint = figure && statusTintOf(context, figure.creep);
  const added =
    flash > 0
      ? grey(Math.min(1, flash) * (kind.boss ? FLASH_LEVEL.boss : FLASH_LEVEL.usual))
      : pose.isSlowed && !tint && CHILL;
  const colour = packColour(added || (tint ?? PALETTE.white), pose.opacity);
  context.painter.crowdSprite(frame, pose, pose.size, pose.angle, colour, Boolean(added));
}

function drawOver(context: BoardContext, crowd: CrowdContext, style: KindStyle, figure?: Figure): void {
  const { painter } = context;
  const { row, size, progress, opacity } = pose;
  const { health, maxHealth } = crowd.states.crowd.columns;
  if (style.shielded && opacity === 1)
    painter.crowdSprite(painter.builtIn.sprites.shield, pose, size * 1.12, context.idleTime * 0.04, SHIELD);

  const share = (health[row] ?? 0) / (maxHealth[row] ?? 1);
  const hasBar = share < 1 && !(crowd.hasThinBars && progress < crowd.lastBar + THIN_BARS.gap);
  if (hasBar) crowd.lastBar = progress;
  if (!hasBar && !figure) return;
  const bar = {
    x: pose.x,
    y: pose.y - BAR.lift * size,
    width: BAR.width * size,
    height: Math.min(BAR.thickest, BAR.height * size) * (crowd.hasThinBars ? THIN_BARS.height : 1),
    share,
    rgb: share > 0.5 ? PALETTE.healthy : share > 0.25 ? PALETTE.money : PALETTE.danger,
    alpha: style.barAlpha * opacity,
  };
  if (hasBar) painter.bar(bar, !crowd.crowded);
  if (figure) drawOverCreep(context, figure, bar, opacity);
}
