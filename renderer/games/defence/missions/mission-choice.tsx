import { Crown, Lock, Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { ASSET_ROUTE } from '../../../../core/api.ts';
import type { Point } from '../../../../core/formats/map-file.ts';
import { listOf } from '../../../../core/formats/text.ts';
import { flatten } from '../../../../core/games/defence/units/entries.ts';
import type { Mission } from '../../../../core/mods/mod.ts';
import { hardestWon, hasWonChallenge, isOpen, MOST_STARS, starsIn } from '../../../../core/mods/progress.ts';
import { Button } from '../../../ui/button.tsx';
import { Stars } from '../../../ui/stars.tsx';
import { BoardFrame } from '../board-frame.tsx';
import type { ModProps } from './props.ts';

/** The two ways to choose a mission: on the mod's picture, or from cards if it has none. */

interface ChoiceProps extends ModProps {
  onChoose: (mission: Mission) => void;
}

interface Standing {
  state: 'locked' | 'next' | 'won';
  /** Its name, and for a locked one what opens it. */
  label: string;
}

function standingOf({ variant, progress }: ModProps, mission: Mission): Standing {
  if (isOpen(progress, mission))
    return { state: starsIn(progress, mission.id) > 0 ? 'won' : 'next', label: mission.name };
  const needed = variant.mod.missions.filter(({ id }) => mission.requires.includes(id) && starsIn(progress, id) === 0);
  return {
    state: 'locked',
    label: `${mission.name}: win ${listOf(
      needed.map(({ name }) => name),
      'and',
    )} first`,
  };
}

function Winnings({ progress, mission }: Pick<ModProps, 'progress'> & { mission: Mission }): JSX.Element {
  return (
    <span class="winnings">
      <Stars count={starsIn(progress, mission.id)} of={MOST_STARS} />
      {mission.challenge && hasWonChallenge(progress, mission.id) && <Swords role="img" aria-label="Challenge won" />}
    </span>
  );
}

function hasBoss({ config }: ModProps['variant'], { rules }: Mission): boolean {
  const types = new Set(rules.waves?.waves.flatMap(({ batches }) => batches.map(({ type }) => type)));
  return [...types].some((type) => typeof type === 'string' && flatten(config.units, 'CREEP', type).keys.boss);
}

/** Rows that run to and fro, for missions that state no position. */
function usualPosition(index: number, count: number): Point {
  const columns = Math.ceil(Math.sqrt(count * 2));
  const [row, column] = [Math.floor(index / columns), index % columns];
  const across = (column + 0.5) / columns;
  return { x: 100 * (row % 2 === 0 ? across : 1 - across), y: (100 * (row + 0.5)) / Math.ceil(count / columns) };
}

export function WorldMap({ onChoose, ...props }: ChoiceProps): JSX.Element {
  const { variant, progress } = props;
  const { missions, picture } = variant.mod;
  return (
    <div class="world-map">
      <ol aria-label="Missions" style={{ backgroundImage: `url("${ASSET_ROUTE}${picture}")` }}>
        {missions.map((mission, index) => {
          const { state, label } = standingOf(props, mission);
          const { x, y } = mission.position ?? usualPosition(index, missions.length);
          const isWonOnHard = hardestWon(progress, mission.id) === 'hard';
          return (
            <li key={mission.id} style={{ '--x': x, '--y': y }}>
              <Button
                class={`marker ${state} ${isWonOnHard ? 'hard' : ''}`}
                label={label}
                disabled={state === 'locked'}
                onPress={() => onChoose(mission)}
              >
                <span class="disc">
                  {hasBoss(variant, mission) ? <Crown /> : state === 'locked' ? <Lock /> : index + 1}
                </span>
                {state === 'won' && <Winnings progress={progress} mission={mission} />}
                {state !== 'locked' && <b>{mission.name}</b>}
              </Button>
            </li>
          );
        })}
      </ol>
    </div>
  );
}

export function MissionCards({ onChoose, ...props }: ChoiceProps): JSX.Element {
  const { variant, progress } = props;
  return (
    <>
      {variant.description && <p class="panel parchment mod-story">{variant.description}</p>}
      <div class="cards missions" role="group" aria-label="Missions">
        {variant.mod.missions.map((mission, index) => {
          const { state, label } = standingOf(props, mission);
          const entry = variant.maps.find(({ id }) => id === mission.rules.map);
          return (
            <Button
              key={mission.id}
              class={`card ${state}`}
              label={label}
              disabled={state === 'locked'}
              onPress={() => onChoose(mission)}
            >
              {entry && <BoardFrame map={entry.map} background={entry.background} />}
              <span class="row">
                <b>
                  {index + 1}. {mission.name}
                </b>
                {state === 'locked' ? <Lock /> : <Winnings progress={progress} mission={mission} />}
              </span>
            </Button>
          );
        })}
      </div>
    </>
  );
}
