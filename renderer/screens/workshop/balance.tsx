import { signal } from '@preact/signals';
import { Play, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { towerLook } from '../../../core/formats/theme/looks.ts';
import { isTowerSection } from '../../../core/formats/theme/sections.ts';
import type { MeasuredRun } from '../../../core/games/defence/balance/measure.ts';
import { planRuns } from '../../../core/games/defence/balance/plan.ts';
import { summarise } from '../../../core/games/defence/balance/report.ts';
import type { MissionChoices } from '../../games/defence/missions/start-mission.ts';
import { catalogue } from '../../host/store.ts';
import { reportError } from '../../host/toasts.ts';
import { skin } from '../../theme/skin.ts';
import { Button } from '../../ui/button.tsx';
import { NumberBox } from '../../ui/controls.tsx';
import { Report } from './balance-report.tsx';
import { runInWorkers } from './balance-runs.ts';
import { subjectChoice, SubjectFields, subjectSetup } from './balance-subject.tsx';
import type { BalanceJob } from './balance-worker.ts';
import { workshopTab } from './workshop-tab.ts';

const MOST_RUNS = 1000;
const size = signal({ runs: 10, endless: 0 });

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

/** Opens this tab on a mission, and runs its report. */
export function showBalanceOf({ mod, mission, isChallenge, difficulty }: MissionChoices): void {
  subjectChoice.value = { ...subjectChoice.value, mod, mission, isChallenge, difficulty };
  if (!following.value) progress.value = null;
  following.value = true;
  workshopTab.value = 'Balance';
}

/** Once started, the report follows the files: each save runs it again. */
export function Balance(): JSX.Element {
  const { runs: wanted, endless } = size.value;
  const setup = useMemo(subjectSetup, [subjectChoice.value, catalogue.value]);
  const subject = useMemo(() => JSON.stringify([setup, wanted, endless]), [setup, wanted, endless]);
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

  const set = (change: Partial<typeof size.value>): void => void (size.value = { ...size.value, ...change });
  const isRunning = following.value && (planned === 0 || runs.length < planned);
  const nameOf = (section: string): string =>
    isTowerSection(section) ? towerLook(skin.value.sections, section).name : section;
  return (
    <>
      <div class="row">
        <SubjectFields />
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
            ? `${runs.length} of ${planned} games played. Save one of its files, and the report runs again.`
            : 'The computer player plays it once for each seed, and then with each tower alone.'}
        </p>
      </div>
      {setup && runs.some(({ only }) => only === null) && <Report report={summarise(setup.rules, runs, nameOf)} />}
    </>
  );
}
