import { useSignal } from '@preact/signals';
import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import type { MapEntry } from '../../../core/content.ts';
import { quote } from '../../../core/formats/problems.ts';
import { unknownTerrain } from '../../../core/formats/terrains.ts';
import { call } from '../../host/api.ts';
import { catalogue } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { ItemActions } from '../../menus/item-actions.tsx';
import { terrainNames } from '../../theme/terrain.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { TextBox } from '../../ui/controls.tsx';

function MapRow({ entry: { id, name, map } }: { entry: MapEntry }): JSX.Element {
  const renaming = useSignal(false);
  const typed = useSignal(name);
  const warning = unknownTerrain(map, terrainNames());
  const ask = (): void => {
    typed.value = name;
    renaming.value = true;
  };
  const rename = (): void => attempt(call('renameMap', { id, name: typed.value.trim() || name }));
  return (
    <li class="row" aria-label={name}>
      <span>
        <b>{name}</b>{' '}
        <small>
          {map.width} × {map.height}
        </small>
        {warning && <p class="aside">{warning}</p>}
      </span>
      <Button class="quiet" label="Rename" onPress={ask}>
        <Pencil />
      </Button>
      <ItemActions name={name} onRemove={() => call('removeMap', { id })}>
        It moves to the backups in the player's folder, with its picture. Its records stay.
      </ItemActions>
      <Confirm asking={renaming} title={`Rename ${quote(name)}`} action="Rename it" onConfirm={rename}>
        <TextBox label="Name" value={typed.value} onChange={(text) => (typed.value = text)} />
      </Confirm>
    </li>
  );
}

/** The maps that the player has made, installed or changed. */
export function MapList(): JSX.Element {
  const own = catalogue.value.variants[0].maps.filter(({ standard }) => !standard);
  return (
    <>
      <h3>Your maps</h3>
      <ul class="listing" aria-label="Your maps">
        {own.map((entry) => (
          <MapRow key={entry.id} entry={entry} />
        ))}
      </ul>
      {own.length === 0 && <p class="aside">Draw one in the map editor, or install one.</p>}
    </>
  );
}
