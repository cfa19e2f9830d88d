import { distanceBetween, leastBy, nearest, ORIGIN, perTick, type Body } from '../../play/bodies.ts';
import type { Player } from '../../play/game.ts';
import { kindOf, SCREEN, type PilotCommand } from './model.ts';
import type { Pilot } from './pilot.ts';
import { flyShip } from './ship.ts';

const THINK_EVERY_TICKS = 6;
/** It imagines holding each way for a moment and then stabilising, and watches that long. */
const [HOLD_TICKS, FORESEEN_TICKS] = [14, 42];
const WAYS = [0, -1, 1].flatMap((x) => [0, -1, 1].map((y) => ({ x, y })));
const MARGIN = 0.35;
const STATION = { x: SCREEN.width / 2, y: SCREEN.height - 2 };
const DISLIKE = { nearMiss: 60, offTarget: 1, offStation: 0.6 };

function decide(game: Pilot): PilotCommand {
  const { state, setup } = game;
  const dangers: (Body & { radius: number })[] = [
    ...state.aliens.map((alien) => ({ ...alien, radius: kindOf(game, alien).radius })),
    ...state.alienShots.map((shot) => ({ ...shot, radius: 0 })),
  ];
  const target = nearest(
    state.aliens.filter(({ y }) => y < state.ship.y - 1),
    state.ship,
  );
  const wantedX = target
    ? target.x + (target.dx * (state.ship.y - target.y)) / perTick(setup.weapon.shotSpeed)
    : STATION.x;

  const badness = (way: (typeof WAYS)[number]): number => {
    const imagined = { ...state, ship: { ...state.ship } };
    let risk = 0;
    for (let tick = 1; tick <= FORESEEN_TICKS; tick++) {
      imagined.controls = { ...(tick <= HOLD_TICKS ? way : ORIGIN), fire: false, stabilise: true };
      flyShip({ setup, state: imagined });
      for (const { x, y, dx, dy, radius } of dangers) {
        risk +=
          Math.max(
            0,
            radius +
              setup.frame.radius +
              MARGIN -
              distanceBetween({ x: x + dx * tick, y: y + dy * tick }, imagined.ship),
          ) / Math.sqrt(tick);
      }
    }
    return (
      DISLIKE.nearMiss * risk +
      DISLIKE.offTarget * Math.abs(imagined.ship.x - wantedX) +
      DISLIKE.offStation * Math.abs(imagined.ship.y - STATION.y)
    );
  };
  return { type: 'control', ...(leastBy(WAYS, badness) ?? ORIGIN), fire: true, stabilise: true };
}

/** `auto` dodges and lines up its shots; `none` touches nothing. */
export const PILOT_PLAYERS = {
  auto:
    (game: Pilot): Player<PilotCommand> =>
    () =>
      game.tick % THINK_EVERY_TICKS === 0 ? [decide(game)] : [],
  none: (): Player<PilotCommand> => () => [],
};
