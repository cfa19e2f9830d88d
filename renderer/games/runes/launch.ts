import { missionsOf, teamOf } from '../../../core/games/runes/config.ts';
import type { RunesSetup } from '../../../core/games/runes/model.ts';
import { hashOf } from '../../../core/play/hash.ts';
import type { RecordKey } from '../../../core/play/records.ts';
import { catalogue, settings, variantOf } from '../../host/store.ts';
import type { Variant } from '../../../core/content.ts';

/** The plain config, and each scenario that changes this game. */
export function runesVariants(): Variant[] {
  const [standard, ...scenarios] = catalogue.value.variants;
  const filesOf = ({ files }: Variant): string => [files.runesTeam, files.runesMissions].join();
  return [standard, ...scenarios.filter((scenario) => filesOf(scenario) !== filesOf(standard))];
}

/** The battle that the team screen stands at, under the config as it now is. */
export function chosenBattle(seed: number): { setup: RunesSetup; record: RecordKey; variant: Variant } | undefined {
  const { runes, variant: wanted } = settings.value;
  const variant = variantOf(runesVariants().find(({ id }) => id === wanted)?.id ?? '');
  const missions = missionsOf(variant.config);
  const mission = missions.find(({ id }) => id === runes.mission) ?? missions[0];
  const changes = [variant.mods.runesTeam ?? [], variant.mods.runesMissions ?? []].flat();
  const record = {
    game: 'runes',
    map: mission?.id ?? '',
    variant: variant.id,
    mods: changes.length === 0 ? '' : hashOf(changes),
  };
  return mission && { setup: { mission, team: teamOf(variant.config, runes.team), seed }, record, variant };
}
