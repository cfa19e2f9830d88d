import { Hammer } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Variant } from '../../../core/content.ts';
import { contentsOf, type ModContents } from '../../../core/mods/contents.ts';
import { call } from '../../host/api.ts';
import { catalogue } from '../../host/store.ts';
import { InstallButton } from '../../menus/install-button.tsx';
import { ItemActions } from '../../menus/item-actions.tsx';
import { go } from '../../menus/navigation.ts';
import { Page } from '../../menus/page.tsx';
import { problemCount, ProblemDetails } from '../../menus/problems.tsx';
import badge from '../../ui/art/badge-mods.svg';
import poster from '../../ui/art/poster-sandbox.svg';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { counted } from '../../ui/format.ts';
import { workshopTab } from '../workshop/workshop-tab.ts';
import { gamesAmong, installedMods, problemsOf } from './installed-mods.ts';
import { ModPicture } from './mod-picture.tsx';
import { isPlayable, PlayButtons } from './play-buttons.tsx';

function holdingsOf({ missions, towers, creeps, spells, maps, perks, games }: ModContents, variant: Variant): string[] {
  const lists = { mission: missions, tower: towers, creep: creeps, spell: spells, map: maps, perk: perks };
  const hasMusic = [variant.mod, ...variant.mod.missions].some(({ music }) => music !== null);
  return [
    ...Object.entries(lists).flatMap(([noun, { length }]) => (length > 0 ? counted(length, noun) : [])),
    ...(variant.themes.length > 0 ? ['Own looks'] : []),
    ...(hasMusic ? ['Music'] : []),
    ...(missions.length > 0 ? [] : gamesAmong(games).map(({ title }) => `Changes ${title}`)),
  ];
}

function ModCard({ variant }: { variant: Variant }): JSX.Element {
  const { id, name, description, builtIn, removable, mod } = variant;
  const [plain] = catalogue.value.variants;
  const contents = useMemo(() => contentsOf(plain, variant), [plain, variant]);
  const problems = problemsOf(variant);
  return (
    <li class="panel mod-card" aria-label={name}>
      <ModPicture contents={contents} />
      <div>
        <h2>
          {name} <small>{mod.author && `by ${mod.author}`}</small>
        </h2>
        {description && <p>{description}</p>}
        <ul class="holdings" aria-label="It holds">
          {holdingsOf(contents, variant).map((holding) => (
            <li key={holding}>{holding}</li>
          ))}
        </ul>
        {problems.length > 0 && <ProblemDetails summary={problemCount(problems)} problems={problems} />}
        <footer class="row">
          <PlayButtons variant={variant} />
          {!isPlayable(variant) && <small>As it stands, it changes no game.</small>}
          <span />
          <ItemActions
            name={name}
            builtIn={!removable}
            onExport={() => call('exportScenario', { id })}
            onRemove={() => call('removeScenario', { id })}
          >
            {builtIn
              ? "Your files for it move to the backups in the player's folder, and the built-in mod is back."
              : "It moves to the backups in the player's folder."}{' '}
            Your progress, records, saves and replays are kept.
          </ItemActions>
        </footer>
      </div>
    </li>
  );
}

function openWorkshop(): void {
  workshopTab.value = 'Mods';
  go({ name: 'workshop' });
}

export function Mods(): JSX.Element {
  return (
    <Page title="Mods">
      <div class="setup mods">
        <section class="panel parchment orders" aria-label="Add a mod">
          <header style={{ backgroundImage: `url("${poster}")` }}>
            <Badge picture={badge} />
          </header>
          <p>A mod brings new missions, towers, creeps and maps in one file. To add one, drop it on this window.</p>
          <p class="aside">
            You see all that is in a mod before it is installed. It holds data only, and never runs code.
          </p>
          <InstallButton kind="mod" />
          <Button onPress={openWorkshop}>
            <Hammer /> Make your own
          </Button>
        </section>
        <ul class="mod-cards" aria-label="Mods">
          {installedMods().map((variant) => (
            <ModCard key={variant.id} variant={variant} />
          ))}
        </ul>
      </div>
    </Page>
  );
}
