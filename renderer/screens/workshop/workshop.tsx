import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { keysOf } from '../../../core/formats/text.ts';
import { Segments } from '../../ui/controls.tsx';
import { Page } from '../page.tsx';
import { Balance } from './balance.tsx';
import { Configs } from './configs.tsx';
import { MapEditor } from './map-editor.tsx';
import { ThemeInspector } from './theme-inspector.tsx';

const TABS = { Themes: ThemeInspector, Configs, Balance, 'Map editor': MapEditor };

/** Outside the component, so that a trip to the Sandbox comes back to the same tab. */
const tab = signal<keyof typeof TABS>('Themes');

export function Workshop(): JSX.Element {
  const Tab = TABS[tab.value];
  const choices = keysOf(TABS).map((name) => ({ value: name, label: name }));
  return (
    <Page
      title="Workshop"
      tools={<Segments label="Tool" value={tab.value} choices={choices} onChange={(name) => (tab.value = name)} />}
    >
      <Tab />
    </Page>
  );
}
