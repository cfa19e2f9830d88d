import type { Point } from '../../../../core/formats/map-file.ts';
import { loopFrame } from '../../../../core/formats/theme/playback.ts';
import { creepKindOf } from '../../../../core/games/defence/field.ts';
import { pointOn, type Route } from '../../../../core/games/defence/route.ts';
import type { Creep } from '../../../../core/games/defence/state.ts';
import { STEP } from '../../../../core/games/defence/units.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { angleOf, turnTowards } from '../../../theme/rotation.ts';
import { creepSize, type Scene } from './scene.ts';

const FLASH_TICKS = 2.5;
const TURN_PER_TICK = 0.45;
/** A creep grows to full size over this much progress as it climbs out of the entry. */
const EMERGING = 0.35 * STEP;
const BAR = { width: 0.72, height: 0.075, edge: 0.018, lift: 0.56 };
const REGENERATE_PULSE_TICKS = 24;
/** With more creeps than this, shadows and full health bars are left out. */
const CROWD = 600;

interface Memory {
  born: number;
  heading: number;
  hitAt: number;
}

/** Where a creep is drawn: between ticks, and along the path rather than across a corner. */
export function creepPosition(route: Route, creep: Creep, blend: number): Point {
  const progress = creep.previous + (creep.progress - creep.previous) * blend;
  const leg = route.leg(creep.leg);
  return progress >= leg.from ? pointOn(leg, progress) : route.pointAt(progress);
}

export class CreepsView {
  /** Keyed by the creep itself, so that it goes when the creep does. */
  private readonly memories = new WeakMap<Creep, Memory>();

  noteHit(creep: Creep | undefined, time: number): void {
    const memory = creep && this.memories.get(creep);
    if (memory) memory.hitAt = time;
  }

  draw(scene: Scene): void {
    const { creeps } = scene.field.board;
    // Back to front, so that the creep nearest the exit is on top.
    for (let index = creeps.length - 1; index >= 0; index--) {
      const creep = creeps[index];
      if (creep) this.drawCreep(scene, creep, creeps.length > CROWD);
    }
  }

  private drawCreep(scene: Scene, creep: Creep, crowded: boolean): void {
    const { painter, field, time } = scene;
    const look = painter.looks[creepKindOf(field, creep).look];
    const memory = this.remember(scene, creep);
    const at = creepPosition(field.route, creep, scene.blend);
    const size = creepSize(field.rules) * Math.min(1, 0.5 + (0.5 * creep.progress) / EMERGING);
    const age = time - memory.born;
    const isSlowed = creep.slowLeft > 0;

    if (!crowded)
      painter.mark('floor', 'glow', { x: at.x + 0.03, y: at.y + 0.06 }, size * 1.1, { tint: PALETTE.ink, alpha: 0.55 });
    if (isSlowed)
      painter.mark('floor', 'frost', at, size * 0.95, { tint: PALETTE.frost, angle: age * 0.03, alpha: 0.8 });
    const angle = angleOf(look.rotation, memory.heading, creep.id, age);
    const glare = scene.calm ? 0 : 1 - (time - memory.hitAt) / FLASH_TICKS;
    const style =
      glare > 0
        ? { angle, flash: Math.round(Math.min(1, glare) * 0xa0) * 0x010101 }
        : { angle, tint: isSlowed ? PALETTE.frost : PALETTE.white };
    painter.sprite('floor', look.ani, loopFrame(look.ani.ticks, age), at, size, style);
    if (look.effect === 'SLOWIMMUNE')
      painter.mark('floor', 'shield', at, size * 1.12, { tint: PALETTE.white, angle: age * 0.04, alpha: 0.6 });

    const pulse = look.effect === 'REGENERATE' ? 0.6 + 0.4 * Math.cos((age * 2 * Math.PI) / REGENERATE_PULSE_TICKS) : 1;
    if (!crowded || creep.health < creep.maxHealth)
      drawHealthBar(scene, at, size, creep.health / creep.maxHealth, pulse);
  }

  private remember({ field, time, elapsed }: Scene, creep: Creep): Memory {
    const leg = field.route.leg(creep.leg);
    let memory = this.memories.get(creep);
    if (!memory)
      this.memories.set(creep, (memory = { born: time, heading: Math.atan2(leg.dy, leg.dx), hitAt: -Infinity }));
    const wanted = leg.length > 0 ? Math.atan2(leg.dy, leg.dx) : memory.heading;
    if (wanted !== memory.heading) memory.heading = turnTowards(memory.heading, wanted, TURN_PER_TICK * elapsed);
    return memory;
  }
}

function drawHealthBar({ painter }: Scene, at: Point, size: number, share: number, alpha: number): void {
  const [width, height] = [BAR.width * size, Math.max(BAR.height * size, 2 / painter.scale)];
  const [x, y] = [at.x - width / 2, at.y - BAR.lift * size];
  const colour = share > 0.5 ? PALETTE.healthy : share > 0.25 ? PALETTE.money : PALETTE.danger;
  painter.rectangle(
    'over',
    x - BAR.edge,
    y - BAR.edge,
    width + 2 * BAR.edge,
    height + 2 * BAR.edge,
    PALETTE.ink,
    0.8 * alpha,
  );
  painter.rectangle('over', x, y, width * share, height, colour, alpha);
}
