import { STANDARD_VARIANT, type MapEntry } from '../../../core/content.ts';
import type { Defence } from '../../../core/games/defence/defence.ts';
import { MODES, type ModeId } from '../../../core/games/defence/modes.ts';
import type { Lineup } from '../../../core/games/defence/rules/grid-games.ts';
import type { DefenceSetup } from '../../../core/games/defence/setup.ts';
import { hashOf } from '../../../core/play/hash.ts';
import type { RecordKey } from '../../../core/play/records.ts';
import { variantOf } from '../../host/store.ts';
import { startGame } from '../../menus/navigation.ts';
import { playedMod } from '../../menus/played-mod.ts';
import type { NewGame } from '../../session/create-session.ts';
import { lineupKey } from './lineup.ts';

/** What the player chose to play. */
export interface LobbyChoices {
  mode: ModeId;
  variant: string;
  map: MapEntry;
  /** For Tower Wars. */
  lineup?: Lineup | undefined;
  /** Set when the map is the editor's, and so is not among the installed ones. */
  draft?: { picture: Blob | null };
}

/** The same choices, with the map as it now stands on disk. */
function withCurrentMap(choices: LobbyChoices): LobbyChoices {
  const map = choices.draft ? undefined : variantOf(choices.variant).maps.find(({ id }) => id === choices.map.id);
  return map ? { ...choices, map } : choices;
}

export function setupFor({ mode, variant, map, lineup }: LobbyChoices, seed: number): DefenceSetup {
  return { rules: MODES[mode].rules(variantOf(variant).config, lineup), map: map.map, seed };
}

export function recordKeyFor({ mode, variant: id, map, lineup }: LobbyChoices): RecordKey {
  const variant = variantOf(id);
  const { name, tint, background, drawsRoad, terrain, ...layout } = map.map;
  const changes = [
    ...MODES[mode].reads.flatMap((file) => variant.mods[file] ?? []),
    ...(map.standard ? [] : [hashOf(layout)]),
  ];
  return {
    game: mode,
    map: map.id,
    variant: lineup ? `${variant.id}/${lineupKey(lineup)}` : variant.id,
    mods: changes.length === 0 ? '' : hashOf(changes),
  };
}

/** A mode's own map first, then those that are laid out like it. */
export function mapsFor(mode: ModeId, variant: string): MapEntry[] {
  const { maps } = variantOf(variant);
  const first = maps.find(({ id }) => id === MODES[mode].map);
  const rank = (entry: MapEntry): number => (entry === first ? 0 : entry.map.pace === first?.map.pace ? 1 : 2);
  return maps.toSorted((a, b) => rank(a) - rank(b));
}

function newGameFor(choices: LobbyChoices): NewGame<Defence> {
  const variant = variantOf(choices.variant);
  const title = [
    MODES[choices.mode].title,
    choices.map.name,
    ...(variant.id === STANDARD_VARIANT ? [] : [variant.name]),
  ].join(' · ');
  return {
    setup: setupFor(choices, 0),
    title,
    record: recordKeyFor(choices),
    background: choices.map.background,
    mod: playedMod(variant),
    draftBackground: choices.draft?.picture,
  };
}

export function startDefence(choices: LobbyChoices): void {
  startGame(choices.mode, () => newGameFor(withCurrentMap(choices)));
}
