import type Phaser from 'phaser';
import { statusKindOf } from '../../../../core/games/defence/board.ts';
import type { Creep } from '../../../../core/games/defence/creep.ts';
import { isVisible } from '../../../../core/games/defence/detection.ts';
import type { CreepKind } from '../../../../core/games/defence/units/kinds.ts';
import type { BuiltInSprite } from '../../../stage/built-in-sprites.ts';
import type { Bar } from '../../../stage/painter.ts';
import { packColour } from '../../../stage/pack-colour.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { offset, type BoardContext } from './context.ts';
import { statusLookOf, type Body } from './statuses.ts';

const HIDDEN_ALPHA = 0.3;
/** A flier's shadow falls this far from it, in cells. */
const FLIER_SHADOW = { x: 0.2, y: 0.42 };
const BADGE = { size: 0.27, pitch: 0.25 };
/** No more of one creep's statuses are shown. */
const MOST_STATUSES = 4;

/** A creep with traits or statuses, as it is drawn in this frame. */
export interface Figure extends Body {
  creep: Creep;
  kind: CreepKind;
  frame: Phaser.Textures.Frame | undefined;
  /** How its picture is turned. */
  angle: number;
  /** In a crowd or a thumbnail, only what the player has to know is drawn. */
  isDetailed: boolean;
}

interface Badge {
  sprite: BuiltInSprite;
  tint: number;
  count?: number;
}

/** Whether a kind of creep needs more than its picture and its health bar. */
export function hasVisibleTraits({ flying, hidden, boss, shield, armour, heals }: CreepKind): boolean {
  return flying || hidden || boss || shield > 0 || armour > 0 || heals !== null;
}

/** How solid the creep's own picture is. */
export function opacityOf({ board }: BoardContext, { creep, kind, phase }: Figure): number {
  return kind.hidden && !isVisible(board, creep) ? HIDDEN_ALPHA + 0.08 * Math.sin(phase * 0.25) : 1;
}

/** The colour of its latest status, if it has one. */
export function statusTintOf({ board }: BoardContext, { statuses }: Creep): number | undefined {
  const latest = statuses.at(-1);
  return latest && statusLookOf(statusKindOf(board.rules, latest.id)).tint;
}

export function drawUnderCreep({ painter }: BoardContext, figure: Figure, opacity: number, needsWings: boolean): void {
  const { kind, at, size, frame, angle, heading, phase, isDetailed } = figure;
  if (kind.boss) painter.builtInSprite('floor', 'glow', at, size * 1.6, { tint: PALETTE.danger, alpha: 0.5 * opacity });
  if (kind.flying) {
    const wings = { angle: heading, aspect: 0.85 + 0.15 * Math.sin(phase * 0.8) };
    const ground = { x: at.x + FLIER_SHADOW.x, y: at.y + FLIER_SHADOW.y };
    painter.crowdSprite(frame, ground, size * 0.8, angle, packColour(0, 0.5 * opacity));
    if (needsWings && isDetailed)
      painter.builtInSprite('floor', 'wings', ground, size * 1.1, { ...wings, tint: 0, alpha: 0.5 * opacity });
    if (needsWings)
      painter.builtInSprite('floor', 'wings', at, size * 1.4, { ...wings, tint: PALETTE.steel, alpha: 0.9 * opacity });
  }
  if (opacity === 1 || !isDetailed) return;
  // Two faint copies drift about a hidden creep, as in hot air.
  const drift = size * (0.07 + 0.04 * Math.sin(phase * 0.3));
  painter.crowdSprite(frame, offset(at, phase * 0.1, drift), size, angle, packColour(PALETTE.frost, 0.16));
  painter.crowdSprite(frame, offset(at, phase * 0.1, -drift), size, angle, packColour(PALETTE.magic, 0.16));
  painter.builtInSprite('floor', 'dashedRing', at, size * 0.95, {
    tint: PALETTE.magic,
    alpha: 0.5,
    angle: -phase * 0.04,
  });
}

/** `bar` is where its health bar is, or would be. */
export function drawOverCreep(context: BoardContext, figure: Figure, bar: Bar, opacity: number): void {
  const { painter, board } = context;
  const { creep, kind, at, size, isDetailed } = figure;
  const shield = creep.shield > 0 ? Math.min(1, creep.shield / kind.shield) : 0;
  if (shield > 0)
    painter.builtInSprite('floor', 'bubble', at, size * 1.1, {
      tint: PALETTE.shield,
      alpha: (0.35 + 0.6 * shield) * opacity,
    });
  if (context.isThumbnail) return;

  const badges = isDetailed ? traitBadges(kind, opacity) : [];
  for (const { id, stacks } of creep.statuses.slice(-MOST_STATUSES)) {
    const { rgb, symptoms, main } = statusLookOf(statusKindOf(board.rules, id));
    badges.push({ sprite: main.badge, tint: rgb, count: isDetailed ? stacks : 1 });
    if (isDetailed) for (const symptom of symptoms) symptom.draw(context, figure, rgb);
  }
  const top = shield > 0 && shield < 1 && isDetailed ? bar.y - bar.height - 0.025 : bar.y;
  if (top !== bar.y) painter.bar({ ...bar, y: top, share: shield, rgb: PALETTE.shield });
  for (const [index, { sprite, tint, count = 1 }] of badges.entries()) {
    const place = { x: at.x + (index - (badges.length - 1) / 2) * BADGE.pitch, y: top - (bar.height + BADGE.size) / 2 };
    painter.builtInSprite('air', sprite, place, BADGE.size, { tint });
    if (count > 1) painter.text(String(count), { x: place.x + 0.09, y: place.y - 0.08 }, 0.2, PALETTE.white, 1);
  }
}

function traitBadges({ boss, armour, heals, hidden }: CreepKind, opacity: number): Badge[] {
  const badges: Badge[] = [];
  if (boss) badges.push({ sprite: 'crown', tint: PALETTE.money });
  if (armour > 0) badges.push({ sprite: 'armour', tint: PALETTE.steel });
  if (heals) badges.push({ sprite: 'plus', tint: PALETTE.healthy });
  if (hidden && opacity === 1) badges.push({ sprite: 'eye', tint: PALETTE.magic });
  return badges;
}
