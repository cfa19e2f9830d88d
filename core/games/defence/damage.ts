import type { Point } from '../../formats/map-file.ts';
import { creepKindOf, type Board } from './board.ts';
import type { Creep } from './creep.ts';
import { abilityRule } from './parts/abilities.ts';
import { allHitBy, areaRule, blastRadius, NO_VICTIMS, type Victims } from './parts/areas.ts';
import { effectRule } from './parts/effects.ts';
import { afterArmour, damageFactorOf } from './protection.ts';
import { ownerOf, payReward } from './seat.ts';
import type { Payload, Source } from './state.ts';
import { damageTakenFactor } from './statuses.ts';
import { hasWorkLeft } from './work-limit.ts';

/** A hit is shown as turned when armour and resistance leave no more than this share of it. */
const DEFLECTED_SHARE = 0.5;
/** A blast may catch thousands, and only so many of them show what it did. */
const MOST_SHOWN = 8;

/** Delivers a payload to the creep that it struck, if any, and to the others in its area. */
export function strike(
  board: Board,
  payload: Payload,
  struck: Creep | undefined,
  { x, y }: Point,
  heading: Point,
): void {
  const { area, look, attack } = payload;
  const at = { x, y };
  const damage = damageOnImpact(board, payload, at);
  const others = hasWorkLeft(board)
    ? areaRule(area).others(area, { board, payload, damage, at, heading, struck })
    : NO_VICTIMS;
  const hit = struck ? [struck].concat(others.creeps) : others.creeps;
  const radius = blastRadius(area);
  const path = radius > 0 ? [] : others.creeps.map((creep) => creep.position);
  board.emit({ type: 'impact', look, attack, area: area.kind, at, heading, radius, path, hit });
  hitEach(board, payload, { creeps: hit, damages: struck ? [damage].concat(others.damages) : others.damages });
}

/** Delivers a payload in full to each of the creeps within `radius` of a point. */
export function strikeAll(board: Board, payload: Payload, hit: Creep[], { x, y }: Point, radius: number): void {
  const damage = damageOnImpact(board, payload, { x, y });
  const { look, attack } = payload;
  board.emit({
    type: 'impact',
    look,
    attack,
    area: 'splash',
    at: { x, y },
    heading: { x: 0, y: 0 },
    radius,
    path: [],
    hit,
  });
  hitEach(board, payload, allHitBy(damage, hit));
}

function damageOnImpact(board: Board, payload: Payload, at: Point): number {
  let { damage } = payload;
  for (const effect of payload.effects) {
    const factor = effectRule(effect).onImpact?.(effect, board) ?? 1;
    if (factor !== 1) board.emit({ type: 'effect', effect, creep: null, at });
    damage *= factor;
  }
  return damage;
}

function hitEach(board: Board, payload: Payload, { creeps, damages }: Victims): void {
  board.workLeft -= creeps.length * payload.effects.length;
  creeps.forEach((creep, index) => {
    const damage = damages[index] ?? 0;
    const isShown = index < MOST_SHOWN;
    const kind = creepKindOf(board, creep);
    const through = afterArmour(kind, damage) * damageFactorOf(kind, payload.damageType);
    if (isShown && damage > 0 && through <= damage * DEFLECTED_SHARE)
      board.emit({ type: 'deflected', creep: creep.id, at: creep.position });
    const lives = hurt(board, payload, creep, through);
    for (const effect of payload.effects) {
      const hasActed = effectRule(effect)[lives ? 'onHit' : 'onKill']?.(effect, { board, payload, creep });
      if (hasActed && isShown) board.emit({ type: 'effect', effect, creep: creep.id, at: creep.position });
    }
  });
}

/** Takes damage off a creep's shield and then its health. Returns whether it lives. */
export function hurt(board: Board, source: Source, creep: Creep, damage: number): boolean {
  const taken = damage * damageTakenFactor(board, creep);
  const absorbed = absorb(board, creep, taken);
  const { health } = creep;
  const wound = Math.min(taken - absorbed, health);
  creep.health = health - wound;

  const { tally } = ownerOf(board, source);
  const tower = source.tower === null ? undefined : board.towersById.get(source.tower);
  if (source.kind !== null) tally.damage[source.kind] = (tally.damage[source.kind] ?? 0) + wound + absorbed;
  if (tower) tower.damageDealt += wound + absorbed;
  if (health - wound > 0) return true;

  board.creeps.remove(creep);
  payReward(ownerOf(board, source), creep.reward);
  tally.kills++;
  if (tower) tower.kills++;
  const { id, kind, position, reward } = creep;
  board.emit({ type: 'killed', creep: id, kind, at: position, reward, wave: board.state.wave });
  for (const ability of creepKindOf(board, creep).onDeath) abilityRule(ability).use(ability, board, creep);
  return false;
}

/** Returns how much the shield took. Any damage puts off its return. */
function absorb(board: Board, creep: Creep, damage: number): number {
  const { shield, shieldDelay } = creepKindOf(board, creep);
  if (shield === 0 || damage === 0) return 0;
  const absorbed = Math.min(damage, creep.shield);
  creep.shield -= absorbed;
  creep.shieldWait = shieldDelay;
  if (absorbed > 0 && creep.shield === 0) board.emit({ type: 'shieldBroken', creep: creep.id, at: creep.position });
  return absorbed;
}
