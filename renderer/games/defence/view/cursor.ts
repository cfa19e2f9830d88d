import { towerLook } from '../../../../core/formats/theme/looks.ts';
import type { Point } from '../../../../core/formats/map-file.ts';
import { creepKindOf, towerKindOf, type Board } from '../../../../core/games/defence/board.ts';
import type { Creep } from '../../../../core/games/defence/creep.ts';
import { reachOf } from '../../../../core/games/defence/nearby.ts';
import { boostedAt, effectiveStats } from '../../../../core/games/defence/parts/auras.ts';
import { attacks } from '../../../../core/games/defence/units/describe.ts';
import type { Stats } from '../../../../core/games/defence/units/kinds.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { ring, STROKE_UNIT, type Pen } from '../../../theme/strokes.ts';
import type { DefenceController, Ghost, SpellAim } from '../controller.ts';
import { upgradedStats, upgradeOffer } from '../upgrade-offers.ts';
import { creepPosition, creepSize, type BoardContext } from './context.ts';
import { drawTower } from './towers.ts';

const AT_REST = { age: 0, sinceShot: null, angle: 0, recoil: 0 };
const BRACKET = { reach: 0.52, arm: 0.18, width: 0.04 };

const DASHED = { kind: 'dashed', dashLength: 4, spaceLength: 4 } as const;
const PENDING_PEN: Pen = {
  stroke: { ...DASHED, thickness: BRACKET.width / STROKE_UNIT },
  rgb: PALETTE.white,
  alpha: 0.95,
};
const UPGRADE_RANGE_PEN: Pen = { stroke: { ...DASHED, thickness: 0.6 }, rgb: PALETTE.money, alpha: 0.9 };
const CROSSHAIR = 0.2;
/** As a share of the creep's size. */
const CREEP_RING = 0.62;

/** What the player is pointing at or about to do: ranges, the selection, the placement ghost and a spell's reach. */
export function drawCursor(context: BoardContext, controller: DefenceController): void {
  const { painter, board } = context;
  const { selected, hovered, ghost, spellAim, selectedCreep, hoveredCreep } = controller;
  for (const tower of selected) {
    drawBrackets(context, tower, PALETTE.accent);
    drawRange(
      context,
      tower,
      tower.stats,
      effectiveStats(board, tower),
      PALETTE.accent,
      1 / Math.sqrt(selected.length),
    );
  }
  drawUpgradedRanges(context, controller);
  drawPendingOrders(context, controller);
  if (hovered && !selected.includes(hovered) && !spellAim)
    drawRange(context, hovered, hovered.stats, effectiveStats(board, hovered), PALETTE.white, 0.4);
  if (selectedCreep) drawCreepRing(context, selectedCreep, PALETTE.accent);
  if (hoveredCreep && hoveredCreep !== selectedCreep) drawCreepRing(context, hoveredCreep, PALETTE.white);

  const box = controller.box.peek();
  if (box) {
    const [x, y] = [Math.min(box.from.x, box.to.x), Math.min(box.from.y, box.to.y)];
    painter.rectangle(
      'over',
      x,
      y,
      Math.abs(box.to.x - box.from.x),
      Math.abs(box.to.y - box.from.y),
      PALETTE.accent,
      0.15,
    );
  }
  const pointer = controller.pointer.peek();
  if (spellAim) drawSpellAim(context, spellAim);
  else if (ghost) drawGhost(context, ghost);
  else if (pointer && controller.byKeyboard) drawBrackets(context, pointer, PALETTE.white);
}

/** An order to a server shows at once, as a dashed ring, until it has been carried out. */
function drawPendingOrders({ painter, board }: BoardContext, { session, pendingBuilds }: DefenceController): void {
  for (const build of pendingBuilds)
    drawTower(painter, towerLook(painter.sections, towerKindOf(board, build).looks[0]), build, AT_REST, { alpha: 0.5 });
  const others = session.pending.flatMap((order): Point | [] => {
    if (order.type === 'cast') return order;
    return ('tower' in order && board.towersById.get(order.tower)) || [];
  });
  for (const at of [...pendingBuilds, ...others]) painter.stroke([PENDING_PEN], ring(at, BRACKET.reach), 0);
}

function drawGhost(context: BoardContext, ghost: Ghost): void {
  const { painter, board } = context;
  const kind = towerKindOf(board, ghost);
  const colour = ghost.refusal ? PALETTE.danger : PALETTE.accent;
  drawRange(context, ghost, kind.stats, boostedAt(board, ghost, kind.stats), colour, 1);
  drawBrackets(context, ghost, colour);
  drawTower(painter, towerLook(painter.sections, kind.looks[0]), ghost, AT_REST, {
    alpha: 0.7,
    tint: ghost.refusal ? PALETTE.danger : PALETTE.white,
  });
}

function drawSpellAim({ painter, board }: BoardContext, { x, y, spell, refusal }: SpellAim): void {
  const colour = refusal ? PALETTE.danger : PALETTE.money;
  const radius = reachOf(board, spell.stats.range);
  painter.circle('under', { x, y }, radius, colour, 0.14);
  painter.circleOutline('over', { x, y }, radius, 0.04, colour, 0.9);
  for (const [across, down] of [
    [CROSSHAIR, 0],
    [0, CROSSHAIR],
  ] as const)
    painter.line(
      'over',
      [
        { x: x - across, y: y - down },
        { x: x + across, y: y + down },
      ],
      BRACKET.width,
      colour,
      0.9,
    );
}

function drawCreepRing({ painter, board, blend }: BoardContext, creep: Creep, colour: number): void {
  const at = creepPosition(creep, blend);
  const radius = CREEP_RING * creepSize(board.rules, creepKindOf(board, creep));
  painter.circleOutline('over', at, radius, BRACKET.width, colour, 0.95);
}

/** The ranges that the selected towers would have with the hovered upgrade, where it changes them. */
function drawUpgradedRanges({ painter, board }: BoardContext, { selected, hoveredUpgrade }: DefenceController): void {
  const [[first, ...others], line] = [selected, hoveredUpgrade.peek()];
  if (!first || line === null) return;
  for (const buyer of upgradeOffer(board.rules, [first, ...others], line)?.buyers ?? []) {
    const { tower } = buyer;
    const stats = upgradedStats(buyer);
    const radius = radiusOf(board, stats, boostedAt(board, tower, stats));
    if (radius === 0 || radius === radiusOf(board, tower.stats, effectiveStats(board, tower))) continue;
    painter.stroke([UPGRADE_RANGE_PEN], ring(tower, radius), 0, 1, 'under');
  }
}

/** Where a creep's centre must be, so what looks in range is in range. An aura goes by its tower's own range. */
function radiusOf(board: Board, own: Stats, boosted: Stats): number {
  if (attacks(own) || own.detects) return reachOf(board, boosted.range);
  return own.aura.length > 0 ? own.range : 0;
}

/** Where an aura has changed the range, a faint ring shows the tower's own. */
function drawRange(
  { painter, board }: BoardContext,
  at: Point,
  own: Stats,
  boosted: Stats,
  colour: number,
  strength: number,
): void {
  const [radius, unboosted] = [radiusOf(board, own, boosted), radiusOf(board, own, own)];
  if (radius === 0) return;
  painter.circle('under', at, radius, colour, 0.09 * strength);
  // The dark edge is what shows on snow and sand.
  painter.circleOutline('under', at, radius, 0.1, PALETTE.black, 0.45 * strength);
  painter.circleOutline('under', at, radius, 0.045, colour, 0.95 * strength);
  if (unboosted !== radius) painter.circleOutline('under', at, unboosted, 0.015, colour, 0.35 * strength);
}

function drawBrackets({ painter }: BoardContext, { x, y }: Point, colour: number): void {
  const { reach, arm, width } = BRACKET;
  for (const [across, down] of [
    [-1, -1],
    [1, -1],
    [1, 1],
    [-1, 1],
  ] as const) {
    const corner = { x: x + across * reach, y: y + down * reach };
    painter.line(
      'over',
      [{ x: corner.x - across * arm, y: corner.y }, corner, { x: corner.x, y: corner.y - down * arm }],
      width,
      colour,
      0.95,
    );
  }
}
