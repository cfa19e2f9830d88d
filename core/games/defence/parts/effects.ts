import { reference } from '../../../formats/ini-entries.ts';
import { LIMITS } from '../../../formats/limits.ts';
import type { Phrase } from '../../../formats/phrases.ts';
import { amount, decimal, positive, seconds, share } from '../../../formats/values.ts';
import { nextFraction } from '../../../play/random.ts';
import { creepKindOf, statusKindOf, type Board } from '../board.ts';
import type { Creep } from '../creep.ts';
import { damageFactorOf } from '../protection.ts';
import { micros, SECOND, STEP } from '../quantities.ts';
import type { Rules } from '../rules/rules.ts';
import { ownerOf, payReward } from '../seat.ts';
import type { Payload } from '../state.ts';
import { addStatus, describeStatus } from '../statuses.ts';
import type { Shooter } from '../targeting.ts';
import { figure, percent, type Encounter } from './part.ts';

const MOST_TIMES = 100;
const times = decimal(0, MOST_TIMES);

/** What follows each effect's name in `effects=`. */
export const EFFECT_PARAMETERS = {
  status: { id: reference('STATUS') },
  slow: { factor: share, seconds },
  push: { cells: positive(LIMITS.distance) },
  critical: { chance: share, times },
  ramp: { times, seconds: positive(LIMITS.seconds) },
  bounty: { money: amount },
};
export type Effect = Phrase<typeof EFFECT_PARAMETERS>;

export interface Hit {
  board: Board;
  payload: Payload;
  creep: Creep;
}

/** What an effect adds to each hit, as the computer player reckons it. */
export interface EffectWorth {
  /** Multiplies the hit before armour is taken off. */
  hitFactor?: number;
  /** Multiplies what gets through. */
  damageFactor?: number;
  extraDamage?: number;
  slowing?: { factor: number; seconds: number };
  /** For each kill. */
  money?: number;
}

/** A hook that returns true gives an `effect` event, for the renderer to show. */
interface EffectRule<E> {
  about: string;
  describe(effect: E, rules: Rules): string;
  worth(effect: E, encounter: Encounter): EffectWorth;
  /** The tower stays on its target for as long as it can. */
  holdsTarget?: boolean;
  /** What the damage is multiplied by as the tower fires. */
  onFire?(effect: E, shooter: Shooter): number;
  /** What the damage is multiplied by as it lands. Any factor but 1 is shown. */
  onImpact?(effect: E, board: Board): number;
  /** For each creep that is hit and lives. */
  onHit?(effect: E, hit: Hit): boolean;
  onKill?(effect: E, hit: Hit): boolean;
}

export const EFFECTS: { [Kind in Effect['kind']]: EffectRule<Extract<Effect, { kind: Kind }>> } = {
  status: {
    about: 'Gives the status ID to each creep that is hit',
    describe: ({ id }, rules) => describeStatus(statusKindOf(rules, id)),
    onHit: ({ id }, { board, creep, payload }) => addStatus(board, creep, id, payload),
    worth({ id }, { rules, stats, threat }) {
      if (threat.kind.immune.includes(id)) return {};
      const { duration, stacks, speedFactor, damagePerSecond, damageTakenFactor, damageType } = statusKindOf(rules, id);
      // Hits on one creep only renew a status that is at its most stacks. In a crowd, single hits fall on several
      // creeps in turn, but an area takes in the same ones again.
      const inTurn = stats.area.kind === 'single' && stats.attack !== 'pulse' ? Math.min(2, threat.count) : 1;
      const lasts = Math.min(duration, stats.reload * stacks * inTurn) / SECOND;
      // Raising every tower's damage for a while does as much for them as slowing the creep by that factor.
      const pace = (threat.kind.slowImmune ? 1 : Math.min(1, speedFactor)) / Math.max(1, damageTakenFactor);
      return {
        extraDamage: damagePerSecond * lasts * damageFactorOf(threat.kind, damageType),
        damageFactor: damageTakenFactor,
        ...(pace < 1 && { slowing: { factor: pace, seconds: duration / SECOND } }),
      };
    },
  },

  slow: {
    about: "Multiplies the creep's speed by FACTOR for SECONDS. Slows do not stack, even from different towers",
    describe: ({ factor, seconds: time }) => `Slows by ${percent(1 - factor)} for ${figure(time)} s`,
    onHit({ factor, seconds: time }, { board, creep }) {
      if (micros(time) === 0 || creepKindOf(board, creep).slowImmune) return false;
      creep.slowFactor = board.rules.slowStacking === 'strongest' ? Math.min(creep.slowFactor, factor) : factor;
      creep.slowLeft = micros(time);
      return false;
    },
    worth: (slowing, { threat }) => (threat.kind.slowImmune ? {} : { slowing }),
  },

  push: {
    about: 'Pushes each creep that is hit CELLS back along its road',
    describe: ({ cells }) => `Pushes back ${figure(cells)} cells`,
    onHit({ cells }, { board, creep }) {
      board.creeps.shift(creep, -cells * STEP);
      return true;
    },
    worth: ({ cells }, { threat }) => ({ slowing: { factor: 0, seconds: cells / threat.speed } }),
  },

  critical: {
    about: "Multiplies a hit's damage by TIMES, with the probability CHANCE",
    describe: ({ chance, times: factor }) => `${percent(chance)} chance of ×${figure(factor)} damage`,
    onImpact: ({ chance, times: factor }, { state }) => (nextFraction(state.random) < chance ? factor : 1),
    worth: ({ chance, times: factor }) => ({ hitFactor: 1 + chance * (factor - 1) }),
  },

  ramp: {
    about: 'Keeps the tower on one target. Its damage multiplier rises steadily to TIMES over SECONDS',
    describe: ({ times: factor, seconds: time }) =>
      `Rises to ×${figure(factor)} damage over ${figure(time)} s on one creep`,
    holdsTarget: true,
    onFire: ({ times: factor, seconds: time }, { focus }) => 1 + (factor - 1) * Math.min(1, focus / SECOND / time),
    worth({ times: factor, seconds: time }, { stats, view, threat }) {
      const toKill = ((threat.health / Math.max(1, stats.damage * factor)) * stats.reload) / SECOND;
      const onOneCreep = Math.min(toKill, view.covered / threat.speed);
      const meanRise = onOneCreep < time ? onOneCreep / time / 2 : 1 - time / onOneCreep / 2;
      return { hitFactor: 1 + (factor - 1) * meanRise };
    },
  },

  bounty: {
    about: 'Pays MONEY on top of the reward when the hit kills a creep',
    describe: ({ money }) => `Each kill pays ${money} more`,
    onKill({ money }, { board, payload }) {
      payReward(ownerOf(board, payload), money);
      return true;
    },
    worth: ({ money }) => ({ money }),
  },
};

export function effectRule({ kind }: Effect): EffectRule<Effect> {
  return EFFECTS[kind];
}
