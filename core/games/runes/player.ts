import type { Player } from '../../play/game.ts';
import type { EffectName } from './effects.ts';
import { livingFoes } from './fight.ts';
import type { RunesCommand } from './model.ts';
import { has, skillRefusal } from './powers.ts';
import type { Runes } from './runes.ts';
import { findDrift } from './search.ts';

/** A skill that sets at least this many stones would undo another that does. */
const WHOLE_BOARD = 15;

function* autoTurn(game: Runes): Iterable<RunesCommand> {
  const { setup, state } = game;
  const foes = livingFoes(game);
  const threat = foes.reduce(
    (sum, { enemy, standing }) =>
      sum + (standing.countdown <= 1 ? enemy.attack * Math.max(1, enemy.comboShield / 2) : 0),
    0,
  );
  let isBoardSet = false;

  for (const [slot, member] of setup.team.entries()) {
    if (!member || skillRefusal(game, slot) !== null) continue;
    const brings = (wanted: EffectName): boolean => member.skill.effects.some(({ name }) => name === wanted);
    const setsBoard = member.skill.effects.some(
      ({ letters, name }) => name === 'pattern' && letters.replaceAll('.', '').length >= WHOLE_BOARD,
    );
    // Rows of three hit one enemy each, so they are kept for when there is only one.
    const isForBoss = setsBoard && brings('cleanse') && foes.length > 1;
    const isWasted =
      (setsBoard && isBoardSet) || (brings('shield') && (has(game, 'shield') || threat < state.health / 2));
    if (isWasted || isForBoss) continue;
    isBoardSet ||= setsBoard;
    yield { type: 'skill', slot };
  }
  for (const [step, cell] of findDrift(game).entries()) yield { type: step === 0 ? 'pick' : 'move', cell };
  yield { type: 'endTurn' };
}

/** `auto` uses its skills and plays the best drift that it can find; `none` passes every turn. */
export const RUNES_PLAYERS = {
  auto:
    (game: Runes): Player<RunesCommand> =>
    () =>
      game.state.phase === 'ready' ? autoTurn(game) : [],
  none:
    (game: Runes): Player<RunesCommand> =>
    () =>
      game.state.phase === 'ready' ? [{ type: 'endTurn' }] : [],
};
