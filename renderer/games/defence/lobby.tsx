import type { JSX } from 'preact';
import { MODES, type ModeId } from '../../../core/games/defence/modes.ts';
import { variantAt } from '../../../core/mods/difficulty.ts';
import { changesTo } from '../../../core/mods/own-changes.ts';
import { recordsFor } from '../../../core/play/records.ts';
import { BoardFrame } from './board-frame.tsx';
import { mapsFor, recordKeyFor, startDefence, type LobbyChoices } from './new-game.ts';
import { lineupSubtitle } from './lineup.ts';
import { catalogue, records, settings } from '../../host/store.ts';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { LabelledChoice, Select } from '../../ui/controls.tsx';
import { plain } from '../../ui/format.ts';
import { useGrowingCount } from '../../ui/growing-count.ts';
import { MedalIcon } from '../../ui/medal.tsx';
import { BRIEFINGS } from './briefings.ts';
import { DifficultyChoice } from './difficulty-choice.tsx';
import { LineupChoice } from './lineup-choice.tsx';
import { chooseMod, chosenAmong, chosenDifficulty, modChoices, modsFor } from '../../menus/mod-choice.ts';
import { go } from '../../menus/navigation.ts';
import { Page } from '../../menus/page.tsx';
import { UnfinishedGames } from '../../menus/unfinished-games.tsx';

const ROSTERS = [
  { value: 'sandboxGrid', label: 'Grid roster' },
  { value: 'sandboxClassic', label: 'Classic roster' },
] as const;

const MAPS_AT_A_TIME = 12;

export function DefenceLobby(props: { mode: string }): JSX.Element {
  const mode = props.mode as ModeId;
  const { title } = MODES[mode];
  const isSandbox = ROSTERS.some(({ value }) => value === mode);
  const { variants } = catalogue.value;
  const { mods, hasDifficulty } = modsFor(mode);
  const [mod, difficulty] = [chosenAmong(mods), hasDifficulty ? chosenDifficulty() : 'normal'];
  const variant = variantAt(variants, mod, difficulty);
  const lineup = mode === 'wars' ? settings.value.lineup : undefined;
  const isModded = changesTo(mode, variants, mod, difficulty).length > 0;
  const maps = mapsFor(mode, variant);
  const shownCount = useGrowingCount(maps.length, MAPS_AT_A_TIME);
  const { badge, poster, story } = BRIEFINGS[mode];
  return (
    <Page title={title}>
      <div class="setup">
        <section class="panel parchment orders" aria-label="Choices">
          <header style={{ backgroundImage: `url("${poster}")` }}>
            <Badge picture={badge} />
          </header>
          <p>{story}</p>
          {isSandbox && (
            <LabelledChoice<ModeId>
              label="Roster"
              value={mode}
              choices={ROSTERS}
              meaning={
                mode === 'sandboxGrid'
                  ? 'The towers of Survivor and Tower Wars, which stand on cells.'
                  : 'The towers of Classic, which stand anywhere off the road.'
              }
              onChange={(roster) => go({ name: 'lobby', mode: roster })}
            />
          )}
          {lineup && <LineupChoice lineup={lineup} />}
          {hasDifficulty && <DifficultyChoice />}
          {mods.length > 1 && <Select label="Mod" value={mod.id} choices={modChoices(mods)} onChange={chooseMod} />}
          {mod.description && <p class="aside">{mod.description}</p>}
          {isModded && (
            <p class="aside">
              <b>Modded{isSandbox ? '' : ': this game has records of its own'}. The Workshop shows what is changed.</b>
            </p>
          )}
        </section>
        <div class="map-choice">
          <UnfinishedGames mode={mode} subtitle={lineupSubtitle} />
          <h2>Choose a map to start</h2>
          <div class="cards">
            {maps.slice(0, shownCount).map((map) => (
              <MapCard key={map.id} choices={{ mode, variant: mod.id, difficulty, map, lineup }} />
            ))}
          </div>
        </div>
      </div>
    </Page>
  );
}

function MapCard({ choices }: { choices: LobbyChoices }): JSX.Element {
  const { id, name, map, background } = choices.map;
  // A key takes a hash of the whole map, and there may be hundreds that were never played.
  const isPlayed = records.value.best.some((entry) => entry.map === id);
  const best = (isPlayed ? recordsFor(records.value, recordKeyFor(choices)) : []).toSorted(
    (a, b) => Number(a.rewound) - Number(b.rewound),
  );
  return (
    <Button class="card" onPress={() => startDefence(choices)}>
      <BoardFrame map={map} background={background} />
      <span class="row">
        <b>{name}</b>
        <small>
          {map.width} × {map.height}
        </small>
      </span>
      {best.map(({ medal, score, reached, rewound }) => (
        <small key={rewound} class="record">
          {medal && <MedalIcon medal={medal} />}
          {rewound ? 'With rewind' : 'Best'}: {reached > 0 && `wave ${reached}, `}
          {plain(score)} points
        </small>
      ))}
    </Button>
  );
}
