import { useSignal } from '@preact/signals';
import { Eraser } from 'lucide-preact';
import type { JSX } from 'preact';
import { LIMITS } from '../../../../core/formats/limits.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { NumberBox } from '../../../ui/controls.tsx';
import { Portrait } from '../../../ui/portrait.tsx';
import type { DefenceController } from '../controller.ts';
import { keysOf } from './shop.tsx';
import { abilityOf } from './wording.ts';

/** Cells between the creeps of one spawn. */
const SPACING = 0.8;
const CLASSIC_HEALTH = 60;

/** Sandbox: any creep, in any number. */
export function SpawnPanel({ controller }: { controller: DefenceController }): JSX.Element {
  const { rules } = controller.board;
  const isGrid = keysOf(rules) === 'grid';
  const count = useSignal(1);
  const health = useSignal(CLASSIC_HEALTH);
  return (
    <section class="creep-bar" aria-label="Spawn creeps">
      <div class="creep-tiles">
        {rules.creeps.map((kind, type) => {
          const { speed, reward } = kind;
          // A Classic creep has no health of its own; its wave gives it one.
          const batch = {
            delay: 0,
            interval: SPACING / speed,
            type,
            health: isGrid ? kind.health : health.value,
            reward,
            speed,
            count: count.value,
          };
          const label = [`Spawn ${skin.value.sections[kind.look].name}`, abilityOf(kind) ?? []].flat().join(', ');
          return (
            <Button
              key={type}
              class="tile"
              label={label}
              hotkey={isGrid ? `send${type + 1}` : undefined}
              repeats
              silent
              onPress={() => controller.command({ type: 'spawn', batch })}
            >
              <Portrait section={kind.look} />
            </Button>
          );
        })}
      </div>
      <div class="row">
        <NumberBox
          label="At a time"
          value={count.value}
          min={1}
          max={LIMITS.creeps}
          onChange={(value) => (count.value = value)}
        />
        {!isGrid && (
          <NumberBox
            label="Health"
            value={health.value}
            min={1}
            max={LIMITS.amount}
            onChange={(value) => (health.value = value)}
          />
        )}
        <Button onPress={() => controller.command({ type: 'clearCreeps' })}>
          <Eraser /> Clear creeps
        </Button>
      </div>
    </section>
  );
}
