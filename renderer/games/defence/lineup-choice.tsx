import type { JSX } from 'preact';
import { SENDINGS, type Level, type Sending } from '../../../core/games/defence/rules/choices.ts';
import type { Settings } from '../../../core/settings.ts';
import { changeSettings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { LabelledChoice, type Chosen } from '../../ui/controls.tsx';
import { LEVEL_CHOICES, SENDING_NAMES } from './lineup.ts';

type Lineup = Settings['lineup'];

const ABOUT: Record<Sending, string> = {
  all: 'Every opponent gets a copy of each creep that you send.',
  next: 'Creeps go to the next player, and on round the table if they escape.',
  random: 'Each creep goes to an opponent drawn at random.',
  team: 'Creeps come to you first. Those that escape go on to your ally.',
};
const ABOUT_LEVEL: Record<Level, string> = {
  easy: 'They build too much, and send at random.',
  normal: 'They send what your towers handle worst.',
  hard: 'They waste nothing, and save up to break through.',
};
const OPPONENTS = [
  { value: 1, label: '1 opponent' },
  { value: 2, label: '2 opponents' },
  { value: 3, label: '3 opponents' },
] as const;

export function SendingChoice({ value, onChange }: Chosen<Sending>): JSX.Element {
  const choices = SENDINGS.map((sending) => ({ value: sending, label: SENDING_NAMES[sending] }));
  return (
    <LabelledChoice<Sending>
      label="Sending"
      value={value}
      choices={choices}
      meaning={ABOUT[value]}
      onChange={onChange}
    />
  );
}

export function ComputerLevelChoice({ value, onChange }: Chosen<Level>): JSX.Element {
  return (
    <LabelledChoice<Level>
      label="Level of the computer players"
      value={value}
      choices={LEVEL_CHOICES}
      meaning={ABOUT_LEVEL[value]}
      onChange={onChange}
    />
  );
}

export function LineupChoice({ lineup }: { lineup: Lineup }): JSX.Element {
  const set = (change: Partial<Lineup>): void => attempt(changeSettings({ lineup: { ...lineup, ...change } }));
  return (
    <>
      <SendingChoice value={lineup.sending} onChange={(sending) => set({ sending })} />
      {lineup.sending !== 'team' && (
        <LabelledChoice<Lineup['opponents']>
          label="Opponents"
          value={lineup.opponents}
          choices={OPPONENTS}
          meaning="Each defends a copy of the map."
          onChange={(opponents) => set({ opponents })}
        />
      )}
      <ComputerLevelChoice value={lineup.level} onChange={(level) => set({ level })} />
    </>
  );
}
