import { Lock, LockOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import { towerKindOf } from '../../../../core/games/defence/board.ts';
import { ATTACKS } from '../../../../core/games/defence/parts/attacks.ts';
import type { Tower } from '../../../../core/games/defence/state.ts';
import type { ActionId } from '../../../ui/bindings.ts';
import { Button } from '../../../ui/button.tsx';
import type { DefenceController } from '../controller.ts';
import { keysOf } from '../keys.ts';
import { STRATEGY_WORDS } from './wording.ts';

type Aim = Pick<Tower, 'strategy' | 'lock'>;

/** A tower's targeting, or what it is being changed to. */
function aimOf(tower: Tower): Aim {
  return tower.busy?.action.kind === 'changestrategy' ? tower.busy.action : tower;
}

/** For those of some towers that aim at all. */
export function Targeting({
  controller,
  towers: all,
}: {
  controller: DefenceController;
  towers: readonly Tower[];
}): JSX.Element | null {
  const { board } = controller;
  const { rules } = board;
  const towers = all.filter(({ stats }) => !ATTACKS[stats.attack].isUnaimed);
  const [first] = towers;
  if (!first) return null;
  const aims = towers.map(aimOf);
  // A choice shows as made only when every tower has it.
  const locked = aims.every(({ lock }) => lock);
  const aim = (change: Partial<Aim>): void => {
    const commands = towers.flatMap((tower) => {
      const before = aimOf(tower);
      const { strategy, lock } = { ...before, ...change };
      const isChanged = strategy !== before.strategy || lock !== before.lock;
      return isChanged ? [{ type: 'aim', tower: tower.id, strategy, lock } as const] : [];
    });
    controller.command(...commands);
  };
  // A tower or its upgrade may bring a strategy that the game does not offer to the others.
  const strategies = [...new Set([...rules.strategies, towerKindOf(board, first).strategy, first.strategy])];
  const next = (strategies.indexOf(aimOf(first).strategy) + 1) % strategies.length;
  const hotkeyOf = (index: number): ActionId | undefined => {
    if (keysOf(rules) === 'grid') return index < rules.strategies.length ? `gridAim${index + 1}` : undefined;
    // Classic has one key, which always stands on the next choice.
    return index === next ? 'classicAim' : undefined;
  };
  return (
    <div class="targeting" role="group" aria-label="Targeting">
      {strategies.map((strategy, index) => (
        <Button
          key={strategy}
          label={`${STRATEGY_WORDS[strategy].name}: ${STRATEGY_WORDS[strategy].about}`}
          hotkey={hotkeyOf(index)}
          pressed={aims.every((each) => each.strategy === strategy)}
          disabled={controller.session.isWatching}
          silent
          onPress={() => aim({ strategy })}
        >
          {STRATEGY_WORDS[strategy].name}
        </Button>
      ))}
      {rules.canLock && (
        <Button
          label="Lock: stay on a target until it dies or leaves"
          hotkey="gridLock"
          pressed={locked}
          disabled={controller.session.isWatching}
          silent
          onPress={() => aim({ lock: !locked })}
        >
          {locked ? <Lock /> : <LockOpen />} Lock
        </Button>
      )}
    </div>
  );
}
