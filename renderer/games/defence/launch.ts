import type { MapEntry } from '../../../core/content.ts';
import type { DefenceSetup } from '../../../core/games/defence/defence.ts';
import { MODES, type ModeId } from '../../../core/games/defence/modes.ts';
import { hashOf } from '../../../core/play/hash.ts';
import type { RecordKey } from '../../../core/play/records.ts';
import { variantOf } from '../../host/store.ts';

/** What the player chose to play. */
export interface Launch {
  mode: ModeId;
  variant: string;
  map: MapEntry;
  /** Set when the map is the editor's, and so is not among the installed ones. */
  draft?: { picture: Blob | null };
}

/** The launch with its map as it now stands on disk. */
export function refreshed(launch: Launch): Launch {
  const map = launch.draft ? undefined : variantOf(launch.variant).maps.find(({ id }) => id === launch.map.id);
  return map ? { ...launch, map } : launch;
}

export function setupFor({ mode, variant, map }: Launch, seed = Math.floor(Math.random() * 2 ** 32)): DefenceSetup {
  return { rules: MODES[mode].rules(variantOf(variant).config), map: map.map, seed };
}

export function recordKeyFor({ mode, variant: id, map }: Launch): RecordKey {
  const variant = variantOf(id);
  const { name, tint, background, ...layout } = map.map;
  const changes = [
    ...MODES[mode].reads.flatMap((file) => variant.mods[file] ?? []),
    ...(map.standard ? [] : [hashOf(layout)]),
  ];
  return { game: mode, map: map.id, variant: variant.id, mods: changes.length === 0 ? '' : hashOf(changes) };
}
