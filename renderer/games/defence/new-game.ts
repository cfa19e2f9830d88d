import { STANDARD_VARIANT, type MapEntry, type Variant } from '../../../core/content.ts';
import type { Defence } from '../../../core/games/defence/defence.ts';
import { MODES, type ModeId } from '../../../core/games/defence/modes.ts';
import type { Level } from '../../../core/games/defence/rules/choices.ts';
import type { Lineup } from '../../../core/games/defence/rules/grid-games.ts';
import type { DefenceSetup } from '../../../core/games/defence/setup.ts';
import { variantAt } from '../../../core/mods/difficulty.ts';
import { changesTo } from '../../../core/mods/own-changes.ts';
import { hashOf } from '../../../core/play/hash.ts';
import type { RecordKey } from '../../../core/play/records.ts';
import { catalogue, variantOf } from '../../host/store.ts';
import { startGame } from '../../menus/navigation.ts';
import { playedMod } from '../../menus/played-mod.ts';
import type { NewGame } from '../../session/create-session.ts';
import { lineupKey } from './lineup.ts';

/** What the player chose to play. */
export interface LobbyChoices {
  mode: ModeId;
  /** The mod's id. */
  variant: string;
  /** Normal, unless given. */
  difficulty?: Level;
  map: MapEntry;
  /** For Tower Wars. */
  lineup?: Lineup | undefined;
  /** Set when the map is the editor's, and so is not among the installed ones. */
  draft?: { picture: Blob | null };
}

function playedVariant({ variant, difficulty = 'normal' }: LobbyChoices): Variant {
  return variantAt(catalogue.value.variants, variantOf(variant), difficulty);
}

/** The same choices, with the map as it now stands on disk. */
function withCurrentMap(choices: LobbyChoices): LobbyChoices {
  const map = choices.draft ? undefined : playedVariant(choices).maps.find(({ id }) => id === choices.map.id);
  return map ? { ...choices, map } : choices;
}

function setupFor(choices: LobbyChoices, seed: number): DefenceSetup {
  return {
    rules: MODES[choices.mode].rules(playedVariant(choices).config, choices.lineup),
    map: choices.map.map,
    seed,
  };
}

export function recordKeyFor(choices: LobbyChoices): RecordKey {
  const { mode, map, lineup, difficulty = 'normal' } = choices;
  const variant = playedVariant(choices);
  const { name, tint, background, drawsRoad, terrain, ...layout } = map.map;
  const changes = [
    ...changesTo(mode, catalogue.value.variants, variantOf(choices.variant), difficulty),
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
export function mapsFor(mode: ModeId, { maps }: Variant): MapEntry[] {
  const first = maps.find(({ id }) => id === MODES[mode].map);
  const rank = (entry: MapEntry): number => (entry === first ? 0 : entry.map.pace === first?.map.pace ? 1 : 2);
  return maps.toSorted((a, b) => rank(a) - rank(b));
}

export function newGameFor(choices: LobbyChoices): NewGame<Defence> {
  const variant = playedVariant(choices);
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
    mod: playedMod(variantOf(choices.variant)),
    draftBackground: choices.draft?.picture,
  };
}

export function startDefence(choices: LobbyChoices): void {
  startGame(choices.mode, () => newGameFor(withCurrentMap(choices)));
}
