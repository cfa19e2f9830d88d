import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { STANDARD_VARIANT, type MapEntry } from '../../../core/content.ts';
import { MODES, SCORED_MODES, type ModeId } from '../../../core/games/defence/modes.ts';
import type { Level } from '../../../core/games/defence/rules/choices.ts';
import type { DefenceSetup } from '../../../core/games/defence/setup.ts';
import { variantAt } from '../../../core/mods/difficulty.ts';
import { LEVEL_CHOICES } from '../../games/defence/lineup.ts';
import { setupForMission } from '../../games/defence/missions/start-mission.ts';
import { catalogue, variantOf } from '../../host/store.ts';
import { modChoices } from '../../menus/mod-choice.ts';
import { choicesOf, Select } from '../../ui/controls.tsx';
import { installedMods } from '../mods/installed-mods.ts';

/** What the balance report plays: a mission, or else a game on a map. */

const FIRST_SEED = 1;
/** No mission has an empty id, or a space in it. */
const [NO_MISSION, CHALLENGE] = ['', ' challenge'];

export const subjectChoice = signal({
  mod: STANDARD_VARIANT,
  mission: NO_MISSION,
  isChallenge: false,
  difficulty: 'normal' as Level,
  mode: 'classic' as ModeId,
  map: MODES.classic.map,
});

function chosenMap(): MapEntry | undefined {
  const { maps } = variantOf(subjectChoice.value.mod);
  return maps.find(({ id }) => id === subjectChoice.value.map) ?? maps[0];
}

export function subjectSetup(): DefenceSetup | undefined {
  const { mod, mode, difficulty } = subjectChoice.value;
  const mission = setupForMission({ ...subjectChoice.value, isTrial: true }, FIRST_SEED);
  if (mission) return mission;
  const { config } = variantAt(catalogue.value.variants, variantOf(mod), difficulty);
  const map = chosenMap()?.map;
  return map && { rules: MODES[mode].rules(config), map, seed: FIRST_SEED };
}

export function SubjectFields(): JSX.Element {
  const { mod, mission, isChallenge, difficulty, mode } = subjectChoice.value;
  const set = (change: Partial<typeof subjectChoice.value>): void =>
    void (subjectChoice.value = { ...subjectChoice.value, ...change });
  const variant = variantOf(mod);
  const missions = variant.mod.missions.flatMap(({ id, name, challenge }) => [
    { value: id, label: name },
    ...(challenge ? [{ value: id + CHALLENGE, label: `${name}: ${challenge.name}` }] : []),
  ]);
  const current = missions.find(({ value }) => value === mission + (isChallenge ? CHALLENGE : ''));
  return (
    <>
      <Select
        label="Mod"
        value={variant.id}
        choices={modChoices([catalogue.value.variants[0], ...installedMods()])}
        onChange={(id) =>
          set({ mod: id, mission: variantOf(id).mod.missions[0]?.id ?? NO_MISSION, isChallenge: false })
        }
      />
      {missions.length > 0 && (
        <Select
          label="Mission"
          value={current?.value ?? NO_MISSION}
          choices={[...missions, { value: NO_MISSION, label: 'None' }]}
          onChange={(value) => set({ mission: value.replace(CHALLENGE, ''), isChallenge: value.endsWith(CHALLENGE) })}
        />
      )}
      {!current && (
        <>
          <Select<ModeId>
            label="Game"
            value={mode}
            choices={SCORED_MODES.map((id) => ({ value: id, label: MODES[id].title }))}
            onChange={(id) => set({ mode: id, map: MODES[id].map })}
          />
          <Select
            label="Map"
            value={chosenMap()?.id ?? ''}
            choices={choicesOf(variant.maps)}
            onChange={(map) => set({ map })}
          />
        </>
      )}
      <Select<Level>
        label="Difficulty"
        value={difficulty}
        choices={LEVEL_CHOICES}
        onChange={(level) => set({ difficulty: level })}
      />
    </>
  );
}
