import {
  Castle,
  FlaskConical,
  Hammer,
  History,
  Play,
  Power,
  Settings,
  Shield,
  Swords,
  type LucideIcon,
} from 'lucide-preact';
import type { JSX } from 'preact';
import emblem from '../../build/icons/emblem.svg';
import { Demo } from '../games/defence/demo.tsx';
import { call } from '../host/api.ts';
import { autosaves, hostInfo } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import { Button } from '../ui/button.tsx';
import { ARCADE } from './arcade-games.tsx';
import { saveToContinue, titleOf } from '../menus/saved-games.ts';
import { ARCADE_IDS, go, type Screen } from '../menus/navigation.ts';
import { ProblemsButton } from '../menus/problems.tsx';
import { openRecording } from './saves-and-replays.tsx';

interface Entry {
  title: string;
  about: string;
  icon: LucideIcon;
  to: Screen;
}

const GAMES: Entry[] = [
  { title: 'Classic', about: 'Five towers, and a road to hold', icon: Castle, to: { name: 'maps', mode: 'classic' } },
  {
    title: 'Survivor',
    about: 'Six towers on a grid, against rising waves',
    icon: Shield,
    to: { name: 'maps', mode: 'survivor' },
  },
  { title: 'Tower Wars', about: 'Send creeps, and outlast the rest', icon: Swords, to: { name: 'maps', mode: 'wars' } },
  {
    title: 'Sandbox',
    about: 'Try any tower, creep or theme',
    icon: FlaskConical,
    to: { name: 'maps', mode: 'sandboxGrid' },
  },
];

export function MainMenu(): JSX.Element {
  const { host, version, safeMode } = hostInfo.value;
  const latest = saveToContinue(autosaves.value);
  return (
    <div class="main-menu">
      <nav aria-label="Main menu">
        <h1>
          <img src={emblem} alt="" /> Redoubt
        </h1>
        {latest && (
          <Button class="entry primary" label="Continue" onPress={() => openRecording('autosaves', latest.name)}>
            <Play />
            <b>Continue</b>
            <small>
              {titleOf(latest.about)} · {latest.standing.stage}
            </small>
          </Button>
        )}
        {GAMES.map(({ title, about, icon: Icon, to }, index) => (
          <Button
            key={title}
            class={`entry ${index === 0 && !latest ? 'primary' : ''}`}
            label={title}
            onPress={() => go(to)}
          >
            <Icon />
            <b>{title}</b>
            <small>{about}</small>
          </Button>
        ))}
        <div class="row" role="group" aria-label="Arcade">
          <h3>Arcade</h3>
          {ARCADE_IDS.map((game) => {
            const { title, icon: Icon } = ARCADE[game];
            return (
              <Button key={game} onPress={() => go({ name: 'lobby', game })}>
                <Icon /> {title}
              </Button>
            );
          })}
        </div>
        <Button onPress={() => go({ name: 'savesAndReplays' })}>
          <History /> Saves and replays
        </Button>
        <div class="row">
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
        <ProblemsButton />
        <p class="aside">
          Version {version}
          {safeMode && ' · Safe mode: built-in content only'}
        </p>
      </nav>
      <Demo />
    </div>
  );
}
