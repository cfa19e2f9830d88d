import { signal } from '@preact/signals';
import { ChartLine, PencilRuler, Play } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Variant } from '../../../core/content.ts';
import type { Level } from '../../../core/games/defence/rules/choices.ts';
import { LEVEL_CHOICES } from '../../games/defence/lineup.ts';
import { startMission } from '../../games/defence/missions/start-mission.ts';
import { attempt } from '../../host/toasts.ts';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/controls.tsx';
import { isPlayable, PlayButtons } from '../mods/play-buttons.tsx';
import { showBalanceOf } from './balance.tsx';
import { editModMap } from './map-files.ts';

const difficulty = signal<Level>('normal');

interface RowProps {
  variant: Variant;
  mission: string;
  name: string;
  isChallenge?: boolean;
  /** The id of its map, if that is one of the mod's own and can be edited. */
  map?: string | undefined;
}

function MissionRow({ variant, mission, name, isChallenge = false, map }: RowProps): JSX.Element {
  const choices = { mod: variant.id, mission, isChallenge, difficulty: difficulty.value };
  return (
    <li class={`row ${isChallenge ? 'challenge' : ''}`} aria-label={name}>
      <span>
        <b>{name}</b> <small>{isChallenge ? 'challenge' : mission}</small>
      </span>
      {map !== undefined && (
        <Button class="quiet" label="Edit its map" onPress={() => attempt(editModMap(variant.id, map))}>
          <PencilRuler />
        </Button>
      )}
      <Button class="quiet" label="Balance report" onPress={() => showBalanceOf(choices)}>
        <ChartLine />
      </Button>
      <Button onPress={() => startMission({ ...choices, isTrial: true })}>
        <Play /> Play
      </Button>
    </li>
  );
}

/** Every mission and challenge of a mod, to be tried whether it is open or not. */
export function ModMissions({ variant, editableMaps }: { variant: Variant; editableMaps: string[] }): JSX.Element {
  const { missions } = variant.mod;
  const editable = (map: string): string | undefined => editableMaps.find((id) => id === map);
  if (missions.length === 0)
    return (
      <section class="panel">
        <h3>Missions</h3>
        <p class="aside">It has none that can be played. Each is a [MISSION id] section of mod.ini.</p>
        {isPlayable(variant) && (
          <div class="row wrapping">
            <PlayButtons variant={variant} />
          </div>
        )}
      </section>
    );
  return (
    <section class="panel">
      <h3>Missions</h3>
      <div class="row">
        <Segments<Level>
          label="Difficulty"
          value={difficulty.value}
          choices={LEVEL_CHOICES}
          onChange={(level) => (difficulty.value = level)}
        />
        <p class="aside">A trial has no perks, and earns no stars.</p>
      </div>
      <ul class="listing" aria-label="Missions">
        {missions.flatMap(({ id, name, rules, challenge }) => [
          <MissionRow key={id} variant={variant} mission={id} name={name} map={editable(rules.map)} />,
          challenge && (
            <MissionRow
              key={`${id} challenge`}
              variant={variant}
              mission={id}
              name={challenge.name}
              map={challenge.rules.map === rules.map ? undefined : editable(challenge.rules.map)}
              isChallenge
            />
          ),
        ])}
      </ul>
    </section>
  );
}
