import type { JSX } from 'preact';
import type { GameMap } from '../../../core/formats/map-file.ts';
import { TERRAIN_OF_TINT } from '../../../core/formats/terrains.ts';
import { terrainNames } from '../../theme/terrain.ts';
import { Select } from '../../ui/controls.tsx';
import { edit } from './map-draft.ts';

export function TerrainSelect({ map }: { map: GameMap }): JSX.Element {
  const current = map.terrain ?? TERRAIN_OF_TINT[map.tint];
  // A map may name a terrain of a theme that is not chosen now. It keeps that one until another is picked.
  const names = [...new Set([...terrainNames(), current])];
  return (
    <Select
      label="Terrain"
      value={current}
      choices={names.map((name) => ({ value: name, label: name.charAt(0).toUpperCase() + name.slice(1) }))}
      onChange={(terrain) => edit({ map: { ...map, terrain } })}
    />
  );
}
