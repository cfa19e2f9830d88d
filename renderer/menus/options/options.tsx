import { useSignal, type Signal } from '@preact/signals';
import { Maximize } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { Settings } from '../../../core/settings.ts';
import { call } from '../../host/api.ts';
import { changeSettings, hostInfo, settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import display from '../../ui/art/badge-display.svg';
import sound from '../../ui/art/badge-sound.svg';
import { Badge } from '../../ui/badge.tsx';
import { Button } from '../../ui/button.tsx';
import { Select, Slider, Switch, Tabs } from '../../ui/controls.tsx';
import { percent } from '../../ui/format.ts';
import { InstallButton } from '../install-button.tsx';
import { Page } from '../page.tsx';
import { KeyOptions } from './key-options.tsx';
import { ThemeOptions } from './theme-options.tsx';

const UI_SCALES = [0.7, 0.8, 0.9, 1, 1.1, 1.2, 1.3];

type KeyOf<T> = { [Key in keyof Settings]: Settings[Key] extends T ? Key : never }[keyof Settings];

const MEANINGS: Partial<Record<KeyOf<boolean>, string>> = {
  autoStart: 'The next wave comes soon after the field is clear.',
  hints: 'Short tips appear beside the field as you play.',
  warsGuide: 'The match waits while each step is explained.',
  reducedMotion: 'Nothing shakes, and the menus stand still.',
  reducedFlashes: 'Hits and lost lives are shown more gently.',
  colourBlind: 'Good and bad are blue and orange.',
  showFps: 'A small counter appears in the corner.',
};

function Toggle({ label, setting }: { label: string; setting: KeyOf<boolean> }): JSX.Element {
  return (
    <div class="option">
      <Switch
        label={label}
        value={settings.value[setting]}
        onChange={(value) => attempt(changeSettings({ [setting]: value }))}
      />
      {MEANINGS[setting] && <p class="aside">{MEANINGS[setting]}</p>}
    </div>
  );
}

function Volume({ label, setting }: { label: string; setting: KeyOf<number> }): JSX.Element {
  const value = settings.value[setting];
  return (
    <Slider
      label={label}
      min={0}
      max={1}
      step={0.05}
      value={value}
      shown={percent(value)}
      onChange={(level) => attempt(changeSettings({ [setting]: level }))}
    />
  );
}

async function toggleFullScreen(): Promise<void> {
  if (hostInfo.value.host === 'desktop') await call('toggleFullScreen');
  else await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
}

function GameOptions(): JSX.Element {
  return (
    <div class="columns">
      <section class="panel">
        <Badge picture={sound} />
        <h3>Sound</h3>
        <Volume label="Master volume" setting="masterVolume" />
        <Volume label="Effects" setting="effectsVolume" />
        <Volume label="Music" setting="musicVolume" />
        <h3>Play</h3>
        <Toggle label="Start waves by themselves" setting="autoStart" />
        <Toggle label="Hints for new players" setting="hints" />
        <Toggle label="Guide me through the next match of Tower Wars" setting="warsGuide" />
      </section>
      <section class="panel">
        <Badge picture={display} />
        <h3>Display</h3>
        <Select
          label="Interface size"
          value={String(settings.value.uiScale)}
          choices={UI_SCALES.map((scale) => ({ value: String(scale), label: percent(scale) }))}
          onChange={(scale) => attempt(changeSettings({ uiScale: Number(scale) }))}
        />
        <Toggle label="Reduce motion" setting="reducedMotion" />
        <Toggle label="Reduce flashes" setting="reducedFlashes" />
        <Toggle label="Colour-blind-safe palette" setting="colourBlind" />
        <Toggle label="Show frames per second" setting="showFps" />
        <Button onPress={() => attempt(toggleFullScreen())}>
          <Maximize /> Full screen <kbd>F11</kbd>
        </Button>
      </section>
    </div>
  );
}

const TABS = { Themes: ThemeOptions, Game: GameOptions, Keys: KeyOptions };

type Tab = keyof typeof TABS;

function OptionTabs({ tab }: { tab: Signal<Tab> }): JSX.Element {
  return <Tabs label="Kind of options" tabs={TABS} chosen={tab} />;
}

function Body({ tab, children }: { tab: Tab; children?: ComponentChildren }): JSX.Element {
  const Shown = TABS[tab];
  return (
    <div class="options">
      {children}
      <Shown />
    </div>
  );
}

export function OptionsPage(): JSX.Element {
  const tab = useSignal<Tab>('Themes');
  return (
    <Page
      title="Options"
      tools={
        <>
          <InstallButton kind="mod" />
          <OptionTabs tab={tab} />
        </>
      }
    >
      <Body tab={tab.value} />
    </Page>
  );
}

/** The same options in a paused game, where there is no header to hold the tabs. */
export function Options(): JSX.Element {
  const tab = useSignal<Tab>('Themes');
  return (
    <Body tab={tab.value}>
      <OptionTabs tab={tab} />
    </Body>
  );
}
