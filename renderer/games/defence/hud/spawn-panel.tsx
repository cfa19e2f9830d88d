import { useSignal } from '@preact/signals';
import { Eraser } from 'lucide-preact';
import type { JSX } from 'preact';
import { LIMITS } from '../../../../core/formats/limits.ts';
import { clamp } from '../../../../core/play/bodies.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { Field, NumberBox } from '../../../ui/controls.tsx';
import { Portrait } from '../../../ui/portrait.tsx';
import type { DefenceController } from '../controller.ts';
import { KEY_COUNTS, keysOf } from '../keys.ts';
import { PageButton, usePage } from './pages.tsx';
import { creepName } from './wording.ts';

/** Cells between the creeps of one spawn. */
const SPACING = 0.8;

/** Sandbox: any creep, in any number, with its own health or another. */
export function SpawnPanel({ controller }: { controller: DefenceController }): JSX.Element {
  const { board, preview } = controller;
  const { rules } = board;
  const count = useSignal(1);
  const typedHealth = useSignal('');
  const chosenHealth = typedHealth.value === '' ? null : clamp(Math.round(Number(typedHealth.value)), 1, LIMITS.amount);
  const page = usePage([...rules.creeps.entries()], KEY_COUNTS.creeps, () => (preview.value = null));
  return (
    <section class="creep-bar" aria-label="Spawn creeps">
      <div class="creep-tiles">
        {page.items.map(([type, kind], place) => {
          const figures = { health: chosenHealth ?? kind.health, speed: kind.speed, reward: kind.reward };
          const batch = { ...figures, type, delay: 0, interval: SPACING / kind.speed, count: count.value };
          return (
            <Button
              key={type}
              class="tile"
              label={`Spawn ${creepName(kind, skin.value.sections)}`}
              hotkey={keysOf(rules) === 'grid' ? `send${place + 1}` : undefined}
              unavailable={controller.session.isWatching}
              repeats
              silent
              onHover={(over) => (preview.value = over ? { type: 'creep', kind: type, ...figures } : null)}
              onPress={() => {
                // What was selected is wanted again now, to see how it does.
                preview.value = null;
                controller.command({ type: 'spawn', batch });
              }}
            >
              <Portrait section={kind.look} />
            </Button>
          );
        })}
        <PageButton page={page} things="creeps" hotkey="creepPage" />
      </div>
      <div class="row">
        <NumberBox
          label="At a time"
          value={count.value}
          min={1}
          max={LIMITS.creeps}
          onChange={(value) => (count.value = value)}
        />
        <Field label="Health">
          {(id) => (
            <input
              id={id}
              type="number"
              min={1}
              max={LIMITS.amount}
              placeholder="Its own"
              onInput={({ currentTarget }) => (typedHealth.value = currentTarget.value)}
              onKeyDown={({ code, currentTarget }) => code === 'Enter' && currentTarget.blur()}
            />
          )}
        </Field>
        <Button disabled={controller.session.isWatching} onPress={() => controller.command({ type: 'clearCreeps' })}>
          <Eraser /> Clear creeps
        </Button>
      </div>
    </section>
  );
}
