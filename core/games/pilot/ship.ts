import { clamp, moveBy, perTick, toTicks } from '../../play/bodies.ts';
import { SCREEN, type Flight } from './model.ts';

const BARREL_SPACING = 0.3;

/** One axis of flight: the speed after a tick. With no key down it stays as it is; stabilising brakes to a stop. */
function nextSpeed(speed: number, stick: number, stabilise: boolean, acceleration: number, most: number): number {
  const gain = perTick(acceleration);
  return clamp(speed + (stabilise && stick === 0 ? clamp(-speed, -gain, gain) : stick * gain), -most, most);
}

export function flyShip({
  setup: { drive, hull, frame },
  state: { ship, controls },
}: Pick<Flight, 'setup' | 'state'>): void {
  const speedX = nextSpeed(
    ship.speedX,
    controls.x,
    controls.stabilise,
    drive.accelerationX * hull.agility,
    drive.maxSpeedX,
  );
  const speedY = nextSpeed(
    ship.speedY,
    controls.y,
    controls.stabilise,
    drive.accelerationY * hull.agility,
    drive.maxSpeedY,
  );
  const [freeX, freeY] = [ship.x + perTick(speedX), ship.y + perTick(speedY)];
  const [x, y] = [
    clamp(freeX, frame.radius, SCREEN.width - frame.radius),
    clamp(freeY, frame.radius, SCREEN.height - frame.radius),
  ];
  moveBy(ship, x - ship.x, y - ship.y);
  // Against an edge the speed is lost, or the ship would stick there until it had been braked away.
  [ship.speedX, ship.speedY] = [x === freeX ? speedX : 0, y === freeY ? speedY : 0];
}

export function fireCannon(flight: Flight): void {
  const { state, setup } = flight;
  const { ship } = state;
  const { damage, cooldown, shotSpeed, range, barrels } = setup.weapon;
  ship.cooldown = Math.max(0, ship.cooldown - 1);
  if (!state.controls.fire || ship.cooldown > 0) return;
  ship.cooldown = toTicks(cooldown);
  for (let barrel = 0; barrel < barrels; barrel++) {
    const x = ship.x + (barrel - (barrels - 1) / 2) * BARREL_SPACING;
    state.shots.push({
      id: state.nextId++,
      x,
      y: ship.y - setup.frame.radius,
      dx: 0,
      dy: -perTick(shotSpeed),
      damage,
      rangeLeft: range,
    });
  }
  flight.emit({ type: 'fired' });
}
