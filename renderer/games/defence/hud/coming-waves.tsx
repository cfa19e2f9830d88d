import { Signpost } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { elementAt } from '../../../../core/element-at.ts';
import { roadsTakenBy, type Road } from '../../../../core/formats/roads.ts';
import type { Batch, Wave } from '../../../../core/formats/waves.ts';
import { creepKindOf } from '../../../../core/games/defence/board.ts';
import type { WaveDirector } from '../../../../core/games/defence/waves/wave-director.ts';
import { skin } from '../../../theme/skin.ts';
import { compact, counted } from '../../../ui/format.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import type { DefenceController } from '../controller.ts';
import { TraitIcons } from './traits.tsx';
import { creepName } from './wording.ts';

const WAVES_SHOWN = 5;
const MOST_GROUPS = 8;

/** Batches of the same creep, added up. */
function groupsOf({ batches }: Wave): Batch[] {
  const groups = new Map<string, Batch>();
  for (const batch of batches) {
    const key = `${batch.type} ${batch.health} ${batch.speed} ${batch.road}`;
    groups.set(key, { ...batch, count: batch.count + (groups.get(key)?.count ?? 0) });
  }
  return [...groups.values()];
}

/** As they are written beside the entries. */
function RoadNames({ roads, name }: { roads: readonly Road[]; name: string | undefined }): JSX.Element {
  const names = roadsTakenBy(roads, name).map((road) => elementAt(roads, road).name);
  return (
    <small class="road-names">
      <Signpost aria-label="from" /> {names.length === roads.length ? 'every road' : names.join(', ')}
    </small>
  );
}

/** What the next few waves bring. Pointing at a creep shows it in full. */
export function ComingWaves({
  controller,
  director,
}: {
  controller: DefenceController;
  director: WaveDirector;
}): JSX.Element {
  const { board, preview } = controller;
  const { wave, endless } = board.state;
  const waves = useMemo(() => director.upcoming(WAVES_SHOWN).map(groupsOf), [director, wave, endless]);
  const endPreview = (): void => {
    if (preview.peek()?.type === 'creep') preview.value = null;
  };
  // A row that is taken away from under the pointer is never told that the pointer has left.
  useEffect(() => endPreview, [waves]);
  return (
    <ol key={wave} class="coming-waves" aria-label="Coming waves">
      {waves.map((groups, ahead) => (
        <li key={ahead} aria-label={`Wave ${wave + ahead + 1}`}>
          <b>{wave + ahead + 1}</b>
          <ul>
            {groups.slice(0, MOST_GROUPS).map(({ type, count, health, speed, reward, road }, index) => {
              const kind = creepKindOf(board, { kind: type });
              return (
                <li
                  key={index}
                  class={kind.boss ? 'boss' : undefined}
                  onPointerEnter={() => (preview.value = { type: 'creep', kind: type, health, speed, reward })}
                  onPointerLeave={endPreview}
                >
                  <Portrait section={kind.look} />
                  <div>
                    <p>
                      <b>×{compact(count)}</b> {creepName(kind, skin.value.sections)}
                    </p>
                    <small>
                      {compact(health)} HP <TraitIcons kind={kind} rules={board.rules} speed={speed} />
                    </small>
                    {board.roads.length > 1 && <RoadNames roads={board.roads} name={road} />}
                  </div>
                </li>
              );
            })}
            {groups.length > MOST_GROUPS && (
              <li class="aside">and {counted(groups.length - MOST_GROUPS, 'more kind')}</li>
            )}
          </ul>
        </li>
      ))}
    </ol>
  );
}
