import { Plus, Trash2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { elementAt } from '../../../core/element-at.ts';
import { MOST_ROADS, MOST_WEIGHT, roadsOf } from '../../../core/formats/roads.ts';
import { Button } from '../../ui/button.tsx';
import { NumberBox, Select, TextBox } from '../../ui/controls.tsx';
import { chosenRoad, currentRoad, draft, edit } from './map-draft.ts';
import { withNewRoad, withoutRoad, withRoadChanged } from './map-edits.ts';

/** Which road the tools work on, and its name and weight once there is more than one. */
export function RoadFields({ onAdd }: { onAdd: () => void }): JSX.Element {
  const { map } = draft.value;
  const [roads, index] = [roadsOf(map), currentRoad.value];
  const { name, weight } = elementAt(roads, index);
  const add = (): void => {
    edit({ map: withNewRoad(map) });
    chosenRoad.value = roads.length;
    onAdd();
  };
  // A space, colon or # would end the name in a map or wave file.
  const rename = (typed: string): void =>
    edit(
      { map: withRoadChanged(map, index, { name: typed.toLowerCase().replace(/[^\p{L}\p{N}_]/gu, '-') }) },
      `road ${index}`,
    );
  return (
    <>
      <div class="row roads">
        <Select
          label="Road"
          value={String(index)}
          choices={roads.map((road, at) => ({ value: String(at), label: road.name }))}
          onChange={(at) => (chosenRoad.value = Number(at))}
        />
        <Button class="quiet" label="Add a road" disabled={roads.length >= MOST_ROADS} onPress={add}>
          <Plus />
        </Button>
        <Button
          class="quiet"
          label="Remove this road"
          disabled={roads.length === 1}
          onPress={() => edit({ map: withoutRoad(map, index) })}
        >
          <Trash2 />
        </Button>
      </div>
      {map.roads && (
        <div class="pair">
          <TextBox label="Called" value={name} onChange={rename} />
          <NumberBox
            label="Weight"
            value={weight}
            min={0}
            max={MOST_WEIGHT}
            onChange={(chosen) => edit({ map: withRoadChanged(map, index, { weight: chosen }) })}
          />
        </div>
      )}
    </>
  );
}
