import type { Horde } from '../../../core/games/horde/horde.ts';
import type { HordeCommand } from '../../../core/games/horde/model.ts';
import { towards, type Vector } from '../../../core/play/bodies.ts';
import type { ActionView } from '../../stage/action-view.ts';
import { padStick, steering, stepped } from '../../ui/held-input.ts';
import { CENTRE, draw, SIZE } from './draw.ts';
import { react } from './react.ts';
import { STEERING } from './keys.ts';

function* control({ state }: Horde, pointer: Vector | undefined): Iterable<HordeCommand> {
  const steer = steering(STEERING);
  // The rules shorten a diagonal, so it is the direction and not the numbers that is compared.
  const scale = Math.max(1, Math.hypot(steer.x, steer.y));
  if (Math.hypot(steer.x / scale - state.steer.x, steer.y / scale - state.steer.y) > 1e-6)
    yield { type: 'steer', ...steer };
  const wanted = padStick('right') ?? (pointer && towards(CENTRE, pointer));
  const aim = wanted && { x: stepped(wanted.x), y: stepped(wanted.y) };
  if (aim && Math.abs(Math.atan2(aim.y, aim.x) - Math.atan2(state.aim.y, state.aim.x)) > 1e-6)
    yield { type: 'aim', ...aim };
}

export const HORDE_VIEW: ActionView<Horde> = {
  size: SIZE,
  music: 'blaze',
  isStill: ({ state }) => state.offer.length > 0,
  camera: ({ state }, { at }) => ({ x: at(state.hero).x - CENTRE.x, y: at(state.hero).y - CENTRE.y }),
  draw,
  react,
  control,
};
