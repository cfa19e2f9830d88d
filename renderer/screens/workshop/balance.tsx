import { signal } from '@preact/signals';
import { Play, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { towerLook } from '../../../core/formats/theme/looks.ts';
import { STANDARD_VARIANT } from '../../../core/content.ts';
import { isTowerSection } from '../../../core/formats/theme/sections.ts';
import type { MeasuredRun } from '../../../core/games/defence/balance/measure.ts';
import { planRuns } from '../../../core/games/defence/balance/plan.ts';
import { summarise } from '../../../core/games/defence/balance/report.ts';
import { MODES, SCORED_MODES, type ModeId } from '../../../core/games/defence/modes.ts';
import { hashOf } from '../../../core/play/hash.ts';
import { setupFor } from '../../games/defence/new-game.ts';
import { catalogue, variantOf } from '../../host/store.ts';
import { reportError } from '../../host/toasts.ts';
import { skin } from '../../theme/skin.ts';
import { Button } from '../../ui/button.tsx';
import { choicesOf, NumberBox, Select } from '../../ui/controls.tsx';
import { Report } from './balance-report.tsx';
import { runInWorkers } from './balance-runs.ts';
import type { BalanceJob } from './balance-worker.ts';

const MOST_RUNS = 1000;
const choice = signal({
  mode: 'classic' as ModeId,
  variant: STANDARD_VARIANT,
  map: MODES.classic.map,
  runs: 10,
  endless: 0,
});

/** Outside the component, so that the report goes on, and is still there, after a visit to another tab. */
const following = signal(false);
const progress = signal<{ subject: string; planned: number; runs: MeasuredRun[] } | null>(null);
let cancel: (() => void) | undefined;

function startReport(subject: string, jobs: BalanceJob[]): void {
  cancel?.();
  let runs: MeasuredRun[] = [];
  progress.value = { subject, planned: jobs.length, runs };
  const add = (run: MeasuredRun): void => {
    runs = [...runs, run];
    progress.value = { subject, planned: jobs.length, runs };
  };
  cancel = runInWorkers(jobs, add, reportError);
}

/** Once started, the report follows the files: each save runs it again. */
export function Balance(): JSX.Element {
  const { mode, runs: wanted, endless } = choice.value;
  const variant = variantOf(choice.value.variant);
  const map = variant.maps.find(({ id }) => id === choice.value.map) ?? variant.maps[0];
  const setup = useMemo(() => map && setupFor({ mode, variant: variant.id, map }, 1), [mode, variant, map]);
  const subject = useMemo(() => hashOf([setup, wanted, endless]), [setup, wanted, endless]);
  const { planned = 0, runs = [] } = progress.value?.subject === subject ? progress.value : {};

  useEffect(() => {
    if (!following.value || !setup || progress.peek()?.subject === subject) return;
    const waves = endless > 0 ? setup.rules.waves.waves.length + endless : undefined;
    startReport(
      subject,
      planRuns(setup, wanted).map((run) => ({ ...run, waves })),
    );
  }, [following.value, subject]);
  const toggle = (): void => {
    if (following.value) cancel?.();
    else progress.value = null;
    following.value = !following.value;
  };

  const set = (change: Partial<typeof choice.value>): void => void (choice.value = { ...choice.value, ...change });
  const isRunning = following.value && (planned === 0 || runs.length < planned);
  const nameOf = (section: string): string =>
    isTowerSection(section) ? towerLook(skin.value.sections, section).name : section;
  return (
    <>
      <div class="row">
        <Select<ModeId>
          label="Game"
          value={mode}
          choices={SCORED_MODES.map((id) => ({ value: id, label: MODES[id].title }))}
          onChange={(id) => set({ mode: id, map: MODES[id].map })}
        />
        <Select
          label="Scenario"
          value={variant.id}
          choices={choicesOf(catalogue.value.variants)}
          onChange={(id) => set({ variant: id })}
        />
        <Select
          label="Map"
          value={map?.id ?? ''}
          choices={choicesOf(variant.maps)}
          onChange={(id) => set({ map: id })}
        />
        <NumberBox label="Seeds" value={wanted} min={1} max={MOST_RUNS} onChange={(count) => set({ runs: count })} />
        {setup?.rules.waves.repeat && (
          <NumberBox
            label="Endless waves"
            value={endless}
            min={0}
            max={MOST_RUNS}
            onChange={(count) => set({ endless: count })}
          />
        )}
      </div>
      <div class="row">
        <Button class={following.value ? '' : 'primary'} onPress={toggle}>
          {following.value ? <Square /> : <Play />}{' '}
          {isRunning ? 'Cancel' : following.value ? 'Stop following' : 'Run the report'}
        </Button>
        {isRunning && <progress aria-label="Games played" max={planned} value={runs.length} />}
        <p class="aside">
          {following.value
            ? `${runs.length} of ${planned} games played. Save a config or map, and the report runs again.`
            : 'The computer player plays your config once for each seed, and then with each tower alone.'}
        </p>
      </div>
      {setup && runs.some(({ only }) => only === null) && <Report report={summarise(setup.rules, runs, nameOf)} />}
    </>
  );
}
