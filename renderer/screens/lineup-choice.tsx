import type { JSX } from 'preact';
import type { Level, Sending } from '../../core/games/defence/rules/rules.ts';
import type { Settings } from '../../core/settings.ts';
import { changeSettings } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import { Segments } from '../ui/controls.tsx';

type Lineup = Settings['lineup'];

const SENDINGS = [
  { value: 'all', label: 'All vs All', about: 'Every opponent gets a copy of each creep that you send.' },
  {
    value: 'next',
    label: 'Send to next',
    about: 'Creeps go to the next player, and on round the table if they escape.',
  },
  { value: 'random', label: 'Send to random', about: 'Each creep goes to an opponent drawn at random.' },
  { value: 'team', label: '2 vs 2', about: 'Creeps come to you first. Those that escape go on to your ally.' },
] as const;
const LEVELS = [
  { value: 'easy', label: 'Easy' },
  { value: 'normal', label: 'Normal' },
  { value: 'hard', label: 'Hard' },
] as const;
const OPPONENTS = [
  { value: 1, label: '1 opponent' },
  { value: 2, label: '2 opponents' },
  { value: 3, label: '3 opponents' },
] as const;

export function LineupChoice({ lineup }: { lineup: Lineup }): JSX.Element {
  const set = (change: Partial<Lineup>): void => attempt(changeSettings({ lineup: { ...lineup, ...change } }));
  return (
    <>
      <div class="row">
        <Segments<Sending>
          label="Sending"
          value={lineup.sending}
          choices={SENDINGS}
          onChange={(sending) => set({ sending })}
        />
        <p class="aside">{SENDINGS.find(({ value }) => value === lineup.sending)?.about}</p>
      </div>
      <div class="row">
        <Segments<Level>
          label="Level of the computer players"
          value={lineup.level}
          choices={LEVELS}
          onChange={(level) => set({ level })}
        />
        {lineup.sending !== 'team' && (
          <Segments<Lineup['opponents']>
            label="Opponents"
            value={lineup.opponents}
            choices={OPPONENTS}
            onChange={(opponents) => set({ opponents })}
          />
        )}
      </div>
    </>
  );
}
