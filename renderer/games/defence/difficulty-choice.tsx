import type { JSX } from 'preact';
import type { Level } from '../../../core/games/defence/rules/choices.ts';
import { difficultyVariant } from '../../../core/mods/difficulty.ts';
import { catalogue } from '../../host/store.ts';
import { chooseDifficulty, chosenDifficulty } from '../../menus/mod-choice.ts';
import { LabelledChoice } from '../../ui/controls.tsx';
import { LEVEL_CHOICES } from './lineup.ts';

/** `meaning` replaces the difficulty's own description. */
export function DifficultyChoice({ meaning }: { meaning?: string | undefined }): JSX.Element {
  const level = chosenDifficulty();
  const { description } = difficultyVariant(catalogue.value.variants, level);
  return (
    <LabelledChoice<Level>
      label="Difficulty"
      value={level}
      choices={LEVEL_CHOICES}
      meaning={meaning ?? description ?? 'The usual creeps, money and lives.'}
      onChange={chooseDifficulty}
    />
  );
}
