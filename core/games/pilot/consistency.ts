import * as v from 'valibot';
import { between, indexInto, wholeBetween, type Schema } from '../../play/schema.ts';
import { budgetLeft, fullHealth, type PilotSetup, type PilotState } from './model.ts';

/** How the parts of a stored flight have to agree with each other. */

export function setupLimits(setup: PilotSetup): Schema {
  return v.object({
    frame: v.object({ budget: wholeBetween(setup.frame.budget - budgetLeft(setup)) }),
    waves: v.array(v.object({ kinds: v.array(indexInto(setup.aliens)) })),
  });
}

export function stateLimits(setup: PilotSetup, state: PilotState): Schema {
  const { waves, aliens, drive } = setup;
  return v.object({
    wave: wholeBetween(1, waves.length),
    arrived: wholeBetween(0, waves[state.wave - 1]?.kinds.length ?? 0),
    ship: v.object({
      speedX: between(-drive.maxSpeedX, drive.maxSpeedX),
      speedY: between(-drive.maxSpeedY, drive.maxSpeedY),
      health: wholeBetween(0, fullHealth(setup)),
    }),
    aliens: v.array(v.object({ kind: indexInto(aliens) })),
  });
}
