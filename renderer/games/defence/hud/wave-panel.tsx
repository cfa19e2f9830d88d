import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Batch, Wave } from '../../../../core/formats/waves.ts';
import { creepKindOf } from '../../../../core/games/defence/board.ts';
import { changeSettings, settings } from '../../../host/store.ts';
import { attempt } from '../../../host/toasts.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { Switch } from '../../../ui/controls.tsx';
import { compact, counted, plain } from '../../../ui/format.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import type { DefenceController } from '../controller.ts';
import { abilityOf } from './wording.ts';

const MOST_GROUPS = 4;
const FAST = 1.8;

/** Batches of the same creep, added up. */
function groupsOf({ batches }: Wave): Batch[] {
  const groups = new Map<string, Batch>();
  for (const batch of batches) {
    const key = `${batch.type} ${batch.health} ${batch.speed}`;
    groups.set(key, { ...batch, count: batch.count + (groups.get(key)?.count ?? 0) });
  }
  return [...groups.values()];
}

export function WavePanel({ controller }: { controller: DefenceController }): JSX.Element {
  const { board } = controller;
  const { state } = board;
  const groups = state.nextWave ? groupsOf(state.nextWave) : [];
  const coming = board.streams.reduce(
    (sum, { batches, batch, spawned }) =>
      sum + batches.slice(batch).reduce((left, { count }) => left + count, -spawned),
    0,
  );
  return (
    <section class="wave-panel" aria-label="Next wave">
      <div class="row">
        <h3>{state.nextWave ? `Next: wave ${state.wave + 1}` : 'The last wave'}</h3>
        <Switch
          label="Auto-start"
          value={settings.value.autoStart}
          onChange={(autoStart) => attempt(changeSettings({ autoStart }))}
        />
      </div>
      <ul class="wave-groups">
        {groups.slice(0, MOST_GROUPS).map((group, index) => {
          const kind = creepKindOf(board, { kind: group.type });
          const trait = abilityOf(kind) ?? (group.speed >= FAST ? 'fast' : null);
          return (
            <li
              key={index}
              title={`${skin.value.sections[kind.look].name}: ${plain(group.health)} health, speed ${plain(group.speed)}, pays ${plain(group.reward)}`}
            >
              <Portrait section={kind.look} />
              <span>
                <b>×{compact(group.count)}</b> {trait && <em>{trait}</em>}
                <small>{compact(group.health)} HP</small>
              </span>
            </li>
          );
        })}
        {groups.length > MOST_GROUPS && <li class="aside">and {counted(groups.length - MOST_GROUPS, 'more kind')}</li>}
      </ul>
      <Button
        class="primary start"
        hotkey="startWave"
        silent
        disabled={state.waveRunning || !state.nextWave}
        onPress={() => controller.command({ type: 'startWave' })}
      >
        {state.waveRunning ? (
          `${counted(board.creeps.size + coming, 'creep')} left`
        ) : (
          <>
            <Play /> Start wave {state.wave + 1}
          </>
        )}
      </Button>
    </section>
  );
}
