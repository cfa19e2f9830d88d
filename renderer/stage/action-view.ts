import type { Animation } from '../../core/formats/theme/keys.ts';
import type { CreepSection } from '../../core/formats/theme/sections.ts';
import type { Body, Vector } from '../../core/play/bodies.ts';
import type { CommandOf, EventOf, Game } from '../../core/play/game.ts';
import type { PieceName } from '../theme/music-pieces.ts';
import { grey, PALETTE } from '../theme/palette.ts';
import { PICTURE_TO_RADIUS } from '../theme/skin.ts';
import type { Effects } from './effects.ts';
import type { Painter } from './painter.ts';

/** Themes and effects count in ticks of this length, whatever a game's own tick is. */
export const THEME_TICK_MS = 50;

/** More sprites of one kind than this would hide each other, and drawing them all would stall the window. */
const MAX_DRAWN = 2500;
/** How much a hit brightens a creep. Larger creeps brighten less, or a boss under fire would strobe. */
const FLASH = { level: 0xa0, radius: 0.4 };
const BAR = { height: 0.07, lift: 1.3 };

/** What an action game's view draws with. `time` is in theme ticks. */
export interface ActionContext {
  painter: Painter;
  time: number;
  /** Where a body is between its last two ticks. */
  at: (body: Body) => Vector;
  isFlashing: (body: Body) => boolean;
}

/** The visual effects that an action game's view can start when an event comes. */
export interface ActionEffects {
  effects: Effects<ActionContext>;
  /** Lights up the body of this id for a moment. */
  flash: (id: number) => void;
}

export interface ActionView<G extends Game> {
  /** The field's size in cells. */
  size: { width: number; height: number };
  music: PieceName;
  isStill?(game: G): boolean;
  /** The point of the world at the field's top left. */
  camera?(game: G, context: ActionContext): Vector;
  draw(game: G, context: ActionContext): void;
  /** Turns an event into sounds and effects. */
  react(game: G, event: EventOf<G>, effects: ActionEffects): void;
  /** Reads the player's input before each tick. `pointer` is in the field's cells, unless a gamepad does the aiming. */
  control(game: G, pointer: Vector | undefined): Iterable<CommandOf<G>>;
}

/** Samples a list that is too long to draw. It picks by id, so the same ones show from frame to frame. */
export function thinOut<T extends { id: number }>(things: T[], mustKeep?: (thing: T) => boolean): T[] {
  if (things.length <= MAX_DRAWN) return things;
  // The step is odd, because two kinds that take ids in turn can leave one of them with only even ids.
  const step = 2 ** Math.ceil(Math.log2(things.length / MAX_DRAWN)) + 1;
  return things.filter((thing) => thing.id % step === 0 || mustKeep?.(thing)).slice(0, 2 * MAX_DRAWN);
}

/** Draws an enemy with a theme's creep sprite or a `picture` of its own, and a health bar once it is hurt. */
export function drawCreep(
  { painter, time, at, isFlashing }: ActionContext,
  body: Body,
  { look, radius }: { look: CreepSection; radius: number },
  angle: number,
  healthShare: number,
  picture: Animation | null = null,
): void {
  const place = at(body);
  painter.animation('floor', picture ?? painter.sections[look].ani, time + body.id, place, radius * PICTURE_TO_RADIUS, {
    angle,
    ...(isFlashing(body) && { flash: grey(FLASH.level * Math.min(1, FLASH.radius / radius)) }),
  });
  if (healthShare >= 1) return;
  const shape = { x: place.x, y: place.y - radius * BAR.lift, width: 2 * radius, height: BAR.height };
  painter.bar({ ...shape, share: healthShare, rgb: PALETTE.money, alpha: 1 });
}
