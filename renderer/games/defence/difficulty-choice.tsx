import type { JSX } from 'preact';
import type { Level } from '../../../core/games/defence/rules/choices.ts';
import { difficultyVariant } from '../../../core/mods/difficulty.ts';
import { catalogue } from '../../host/store.ts';
import { chooseDifficulty, chosenDifficulty } from '../../menus/mod-choice.ts';
import { LabelledChoice, type Chosen } from '../../ui/controls.tsx';
import { LEVEL_CHOICES } from './lineup.ts';

interface DifficultyProps extends Partial<Chosen<Level>> {
  /** Replaces the difficulty's own description. */
  meaning?: string | undefined;
}

/** Unless it is given a value, it is the one in the settings. */
export function DifficultyChoice({
  meaning,
  value = chosenDifficulty(),
  onChange = chooseDifficulty,
}: DifficultyProps): JSX.Element {
  const { description } = difficultyVariant(catalogue.value.variants, value);
  return (
    <LabelledChoice<Level>
      label="Difficulty"
      value={value}
      choices={LEVEL_CHOICES}
      meaning={meaning ?? description ?? 'The usual creeps, money and lives.'}
      onChange={onChange}
    />
  );
}
