import type { Point } from '../../../../core/formats/map-file.ts';
import type { BattleLook } from '../../../../core/formats/theme/keys.ts';
import { statusKindOf, type Board } from '../../../../core/games/defence/board.ts';
import type { Effect } from '../../../../core/games/defence/parts/effects.ts';
import { SECOND } from '../../../../core/games/defence/quantities.ts';
import type { Tower } from '../../../../core/games/defence/state.ts';
import { floatingSymbol, floatingText, ripple } from '../../../stage/common-effects.ts';
import { timedEffect } from '../../../stage/effects.ts';
import { PALETTE } from '../../../theme/palette.ts';
import { compact } from '../../../ui/format.ts';
import type { BoardEffect } from './context.ts';
import { roadTrail } from './creep-effects.ts';
import { statusLookOf } from './statuses.ts';

/** Where an effect acted. One that works on the whole hit has no `creep`. */
interface Occasion {
  board: Board;
  creep: number | null;
  at: Point;
}

/** How one kind of `effects=` is seen and heard. */
interface EffectLook<E> {
  /** Shown for each `effect` event of the rules. */
  show(effect: E, occasion: Occasion): BoardEffect[];
  /** Played for each such event. `rate` changes its pitch, so that one sound can serve several effects. */
  sound: keyof BattleLook | null;
  rate?(effect: E, board: Board): number;
  /** For an effect that builds up, from 0 to 1. It fills a ring round the tower, swells its beam and raises its pitch. */
  charge?(effect: E, tower: Tower): number;
}

const EFFECT_LOOKS: { [Kind in Effect['kind']]: EffectLook<Extract<Effect, { kind: Kind }>> } = {
  status: {
    show: ({ id }, { board, at }) => [ripple(at, statusLookOf(statusKindOf(board.rules, id)).rgb, 1)],
    sound: 'statusSound',
    rate: ({ id }, { rules }) => statusLookOf(statusKindOf(rules, id)).main.rate,
  },

  // The rules give no event for it: a slowed creep is drawn frozen for as long as it lasts.
  slow: { show: () => [], sound: null },

  push: {
    show: ({ cells }, { creep }) => (creep === null ? [] : [roadTrail(creep, -cells, PALETTE.white)]),
    sound: 'pushSound',
  },

  critical: {
    show: ({ times }, { at }) => [
      timedEffect(6, 'game', ({ painter, noFlashes }, progress) => {
        const style = { tint: PALETTE.danger, alpha: Math.min(1, 2 * (1 - progress)), angle: at.x * 9 };
        if (!noFlashes) painter.builtInSprite('air', 'burst', at, 0.85 - 0.35 * progress, style);
        if (!noFlashes) painter.builtInSprite('air', 'spark', at, 0.6 - 0.3 * progress, { alpha: style.alpha });
      }),
      {
        ...floatingText(`×${times}`, { x: at.x + 0.3, y: at.y - 0.15 }, PALETTE.danger, 0.46),
        key: `critical ${Math.round(at.x)},${Math.round(at.y)}`,
      },
    ],
    sound: 'criticalSound',
  },

  ramp: { show: () => [], sound: null, charge: ({ seconds }, { focus }) => Math.min(1, focus / SECOND / seconds) },

  bounty: {
    // Above the number of the creep's own reward.
    show: ({ money }, { at }) => payment(money, { x: at.x, y: at.y - 0.4 }),
    sound: 'coinSound',
  },
};

export function effectLook({ kind }: Effect): EffectLook<Effect> {
  return EFFECT_LOOKS[kind];
}

/** How far a tower's effects have built up, from 0 to 1. */
export function chargeOf(tower: Tower | undefined): number {
  let charge = 0;
  if (tower)
    for (const effect of tower.stats.effects)
      charge = Math.max(charge, effectLook(effect).charge?.(effect, tower) ?? 0);
  return charge;
}

/** A coin and an amount, for money that is not a creep's usual reward. */
export function payment(amount: number, { x, y }: Point): BoardEffect[] {
  const [text, size] = [`+${compact(amount)}`, 0.42];
  return [
    floatingSymbol('coin', { x: x - size * (0.1 + 0.25 * text.length), y }, PALETTE.money, size),
    floatingText(text, { x: x + size * 0.35, y }, PALETTE.money, size),
  ];
}
