import { STANDARD_VARIANT, type MapEntry, type Variant } from '../../../../core/content.ts';
import type { Defence } from '../../../../core/games/defence/defence.ts';
import type { SCORED_MODES } from '../../../../core/games/defence/modes.ts';
import type { Level, Sending } from '../../../../core/games/defence/rules/choices.ts';
import { variantAt } from '../../../../core/mods/difficulty.ts';
import { CAMPAIGN, type Mission } from '../../../../core/mods/mod.ts';
import { isOpen, progressIn } from '../../../../core/mods/progress.ts';
import { FEWEST_SEATS, forPeople, TITLE_LENGTH, type Offer, type OfferDraft } from '../../../../core/network/offer.ts';
import { UserError } from '../../../../core/user-error.ts';
import { catalogue, progress } from '../../../host/store.ts';
import { modsFor } from '../../../menus/mod-choice.ts';
import type { NewGame } from '../../../session/create-session.ts';
import { LEVEL_NAMES } from '../lineup.ts';
import { newMissionGame } from '../missions/start-mission.ts';
import { mapsFor, newGameFor } from '../new-game.ts';

/** What a room's owner has chosen. An id that does not suit the rest, or is not installed, stands for the first that does. */
export interface GameChoices {
  game: (typeof SCORED_MODES)[number] | 'mission';
  players: number;
  sending: Sending;
  /** Of the computer players in Tower Wars. */
  level: Level;
  difficulty: Level;
  mod: string;
  /** The id of a map, or of a mission. */
  place: string;
}

export const FIRST_CHOICES: GameChoices = {
  game: 'wars',
  players: FEWEST_SEATS,
  sending: 'all',
  level: 'normal',
  difficulty: 'normal',
  mod: STANDARD_VARIANT,
  place: '',
};

/** A map, or a mission with its map. */
export interface Place {
  id: string;
  name: string;
  map: MapEntry;
  mission?: Mission;
}

/** What there is to choose from, given the choices so far, and which of it is chosen. */
export interface GameOptions {
  mods: Variant[];
  mod: Variant | undefined;
  hasDifficulty: boolean;
  places: Place[];
  place: Place | undefined;
}

/** Those that the player has unlocked. A war's seats and sides are part of its story, so it cannot be shared. */
function missionsIn({ mod, maps }: Variant): Place[] {
  const own = progressIn(progress.value, mod.key);
  return mod.missions.flatMap((mission) => {
    const map = maps.find(({ id }) => id === mission.rules.map);
    const isOffered = map && mission.rules.game !== 'wars' && isOpen(own, mission);
    return isOffered ? { id: mission.id, name: mission.name, map, mission } : [];
  });
}

function modsWithMissions(): Variant[] {
  return catalogue.value.variants
    .filter((variant) => missionsIn(variant).length > 0)
    .toSorted((a, b) => Number(b.id === CAMPAIGN) - Number(a.id === CAMPAIGN));
}

function oneOf<T extends { id: string }>(items: readonly T[], id: string): T | undefined {
  return items.find((item) => item.id === id) ?? items[0];
}

export function optionsFor({ game, difficulty, ...chosen }: GameChoices): GameOptions {
  const { mods, hasDifficulty } =
    game === 'mission' ? { mods: modsWithMissions(), hasDifficulty: true } : modsFor(game);
  const mod = oneOf(mods, chosen.mod);
  const placesIn = (variant: Variant): Place[] =>
    game === 'mission'
      ? missionsIn(variant)
      : mapsFor(game, variantAt(catalogue.value.variants, variant, hasDifficulty ? difficulty : 'normal')).map(
          (map) => ({ id: map.id, name: map.name, map }),
        );
  const places = mod ? placesIn(mod) : [];
  return { mods, mod, hasDifficulty, places, place: oneOf(places, chosen.place) };
}

function gameAlone(choices: GameChoices): [Offer['mode'], NewGame<Defence> | undefined] | undefined {
  const { game, players, sending, level } = choices;
  const { mod, place, hasDifficulty } = optionsFor(choices);
  const difficulty = hasDifficulty ? choices.difficulty : 'normal';
  if (!mod || !place) return undefined;
  if (game !== 'mission') {
    const lineup = game === 'wars' ? { opponents: players - 1, sending, level } : undefined;
    return [game, newGameFor({ mode: game, variant: mod.id, difficulty, map: place.map, lineup })];
  }
  // As a trial, it has no perks and earns no stars.
  const trial = { mod: mod.id, mission: place.id, isChallenge: false, difficulty, isTrial: true };
  return place.mission && [place.mission.rules.game, newMissionGame(trial)];
}

/** Throws a `UserError` if the choices come to no game. */
export function offerFor(choices: GameChoices): OfferDraft {
  const [mode, game] = gameAlone(choices) ?? [];
  if (!mode || !game) throw new UserError('There is nothing of this kind to play. Choose another game.');
  const { setup, background, mod } = game;
  // The rules hold the computer's skill as figures, so only the title can tell the others its level.
  const namesLevel = mode === 'wars' && choices.level !== 'normal';
  const title = namesLevel ? `${game.title} · ${LEVEL_NAMES[choices.level]} computer` : game.title;
  return { mode, title: title.slice(0, TITLE_LENGTH), setup: forPeople(setup, choices.players), background, mod };
}
