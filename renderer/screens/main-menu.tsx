import { Hammer, History, Play, Power, Puzzle, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { begunStage } from '../../core/play/recording.ts';
import { CAMPAIGN } from '../../core/mods/mod.ts';
import { progressIn, starsEarned, starsToEarn } from '../../core/mods/progress.ts';
import { fullTitleOf, GAME_UIS } from '../games/index.ts';
import { call } from '../host/api.ts';
import { autosaves, hostInfo, loadedCatalogue, progress, variantOf } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import { go, openRecording } from '../menus/navigation.ts';
import { ProblemsButton } from '../menus/problems.tsx';
import { saveToContinue } from '../menus/saved-games.ts';
import campaignBadge from '../ui/art/badge-campaign.svg';
import logo from '../ui/art/logo.svg';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { MultiplayerEntry } from './network/menu-entry.tsx';
import { TitleScene } from './title-scene.tsx';
import { isWarm } from './warm-up.ts';

const ENTRIES = GAME_UIS.flatMap(({ menuEntries }) => menuEntries);
const MAIN_ENTRIES = ENTRIES.filter((entry) => entry.section === 'main');
const ARCADE_ENTRIES = ENTRIES.filter((entry) => entry.section === 'arcade');

/** The menu shows a moment before the catalogue has come. Until then a space keeps the line's height. */
function campaignLine(): string {
  if (!loadedCatalogue.value) return '\u00a0';
  const { name, mod } = variantOf(CAMPAIGN);
  const stars = starsEarned(progressIn(progress.value, mod.key), mod);
  return stars > 0 ? `${name} · ${stars} of ${starsToEarn(mod)} stars` : name;
}

function CampaignEntry({ isPrimary }: { isPrimary: boolean }): JSX.Element {
  return (
    <Button
      class={`entry ${isPrimary ? 'primary' : ''}`}
      label="Campaign"
      onPress={() => go({ name: 'missions', mod: CAMPAIGN })}
    >
      <Badge picture={campaignBadge} />
      <b>Campaign</b>
      <small>{campaignLine()}</small>
    </Button>
  );
}

export function MainMenu(): JSX.Element {
  const { host, version, safeMode } = hostInfo.value;
  const latest = saveToContinue(autosaves.value);
  // Its number must not be left alone on a line.
  const stage = latest && begunStage(latest.standing.stage)?.replace(' ', '\u00a0');
  return (
    <div class="main-menu">
      <TitleScene />
      <nav aria-label="Main menu">
        <h1>
          <img src={logo} alt="Redoubt" draggable={false} />
        </h1>
        <div class="panel">
          {latest && (
            <Button class="entry primary" label="Continue" onPress={() => openRecording('autosaves', latest.name)}>
              <Play />
              <b>Continue</b>
              <small>
                {fullTitleOf(latest.about)}
                {stage && ` · ${stage}`}
              </small>
            </Button>
          )}
          <CampaignEntry isPrimary={!latest} />
          {MAIN_ENTRIES.map(({ mode, title, about, badge }) => (
            <Button key={title} class="entry" label={title} onPress={() => go({ name: 'lobby', mode })}>
              <Badge picture={badge} />
              <b>{title}</b>
              <small>{about}</small>
            </Button>
          ))}
          <MultiplayerEntry />
          <div class="arcade-entries" role="group" aria-label="Arcade">
            <h3>Arcade</h3>
            {ARCADE_ENTRIES.map(({ mode, title, badge }) => (
              <Button key={mode} onPress={() => go({ name: 'lobby', mode })}>
                <Badge picture={badge} /> {title}
              </Button>
            ))}
          </div>
        </div>
        <div class="menu-tools">
          <Button onPress={() => go({ name: 'savesAndReplays' })}>
            <History /> Saves and replays
          </Button>
          <Button onPress={() => go({ name: 'mods' })}>
            <Puzzle /> Mods
          </Button>
          <Button onPress={() => go({ name: 'workshop' })}>
            <Hammer /> Workshop
          </Button>
          <Button onPress={() => go({ name: 'options' })}>
            <Settings /> Options
          </Button>
          {host === 'desktop' && (
            <Button label="Quit" onPress={() => attempt(call('quit'))}>
              <Power />
            </Button>
          )}
        </div>
        <div class="footnote">
          {isWarm.value && <ProblemsButton />}
          <p class="aside">
            Version {version}
            {safeMode && ' · Safe mode: built-in content only'}
          </p>
        </div>
      </nav>
    </div>
  );
}
