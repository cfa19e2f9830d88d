import { signal, useSignal } from '@preact/signals';
import { Play, Square } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { STANDARD_VARIANT } from '../../../core/content.ts';
import { isTowerSection } from '../../../core/formats/theme/sections.ts';
import type { MeasuredRun } from '../../../core/games/defence/balance/measure.ts';
import { findingsOf, summarise, type BalanceReport, type Spread } from '../../../core/games/defence/balance/report.ts';
import { MODES, SCORED_MODES, type ModeId } from '../../../core/games/defence/modes.ts';
import { hashOf } from '../../../core/play/hash.ts';
import { setupFor } from '../../games/defence/new-game.ts';
import { catalogue, variantOf } from '../../host/store.ts';
import { skin } from '../../theme/skin.ts';
import { reportError } from '../../host/toasts.ts';
import { PALETTE } from '../../theme/palette.ts';
import { Button } from '../../ui/button.tsx';
import { choicesOf, NumberBox, Select } from '../../ui/controls.tsx';
import { compact, plain } from '../../ui/format.ts';
import { Plot, type Series } from '../../ui/plot.tsx';
import { runInWorkers } from './balance-runs.ts';

const MOST_RUNS = 1000;
const choice = signal({
  mode: 'classic' as ModeId,
  variant: STANDARD_VARIANT,
  map: MODES.classic.map,
  runs: 10,
  endless: 0,
});

/** Once started, the report follows the files: each save runs it again. */
export function Balance(): JSX.Element {
  const { mode, runs: wanted, endless } = choice.value;
  const variant = variantOf(choice.value.variant);
  const map = variant.maps.find(({ id }) => id === choice.value.map) ?? variant.maps[0];
  const setup = useMemo(() => map && setupFor({ mode, variant: variant.id, map }, 1), [mode, variant, map]);
  const following = useSignal(false);
  const runs = useSignal<MeasuredRun[]>([]);
  const subject = useMemo(() => hashOf([setup, wanted, endless]), [setup, wanted, endless]);

  useEffect(() => void (runs.value = []), [subject]);
  useEffect(() => {
    if (!following.value || !setup) return undefined;
    const waves = endless > 0 ? setup.rules.waves.waves.length + endless : undefined;
    const jobs = Array.from({ length: wanted }, (_, run) => ({ setup: { ...setup, seed: run + 1 }, waves }));
    runs.value = [];
    return runInWorkers(jobs, (run) => (runs.value = [...runs.value, run]), reportError);
  }, [following.value, subject]);

  const set = (change: Partial<typeof choice.value>): void => void (choice.value = { ...choice.value, ...change });
  const isRunning = following.value && runs.value.length < wanted;
  const nameOf = (section: string): string => (isTowerSection(section) ? skin.value.sections[section].name : section);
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
        <Button class={following.value ? '' : 'primary'} onPress={() => (following.value = !following.value)}>
          {following.value ? <Square /> : <Play />}{' '}
          {isRunning ? 'Cancel' : following.value ? 'Stop following' : 'Run the report'}
        </Button>
        {isRunning && <progress aria-label="Seeds played" max={wanted} value={runs.value.length} />}
        <p class="aside">
          {following.value
            ? `${runs.value.length} of ${wanted} seeds played. Save a config or map, and the report runs again.`
            : 'The computer player plays your config once for each seed.'}
        </p>
      </div>
      {setup && runs.value.length > 0 && <Report report={summarise(setup.rules, runs.value, nameOf)} />}
    </>
  );
}

function Report({ report }: { report: BalanceReport }): JSX.Element {
  const seriesOf = (key: 'lives' | 'money' | 'health', rgb: number): Series[] => {
    const column = (part: keyof Spread): number[] => report.waves.map((wave) => wave[key][part]);
    return [{ rgb, values: column('mean'), band: [column('min'), column('max')] }];
  };
  const best = Math.max(...report.purchases.map(({ damagePerCoin }) => damagePerCoin ?? 0));
  return (
    <>
      <ul class="panel findings" aria-label="Findings">
        {findingsOf(report).map((finding) => (
          <li key={finding}>{finding}</li>
        ))}
      </ul>
      <div class="panel plots">
        <Plot title="Lives after each wave" series={seriesOf('lives', PALETTE.danger)} />
        <Plot title="Money left" series={seriesOf('money', PALETTE.money)} />
        <Plot title="Enemy health" series={seriesOf('health', PALETTE.frost)} logarithmic />
      </div>
      <table class="figures" aria-label="Damage per coin">
        <thead>
          <tr>
            <th>Purchase</th>
            <th>Cost</th>
            <th>Bought a run</th>
            <th colSpan={2}>Damage per coin, each wave it is owned</th>
          </tr>
        </thead>
        <tbody>
          {report.purchases.map(({ name, cost, bought, damagePerCoin, isUpgrade, neverWorthIt }, index) => (
            <tr key={index} class={isUpgrade ? 'minor' : ''}>
              <th scope="row">{name}</th>
              <td>{compact(cost)}</td>
              <td>{plain(bought)}</td>
              <td>{damagePerCoin === null ? '' : compact(damagePerCoin)}</td>
              <td>
                {damagePerCoin === null ? (
                  <span class={neverWorthIt ? 'caution' : 'aside'}>
                    {neverWorthIt ? 'never worth buying' : 'never reached'}
                  </span>
                ) : (
                  <i class="share" style={{ '--share': damagePerCoin / (best || 1) }} />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
