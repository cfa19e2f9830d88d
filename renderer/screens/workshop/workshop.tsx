import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Tabs } from '../../ui/controls.tsx';
import { Page } from '../../menus/page.tsx';
import { Balance } from './balance.tsx';
import { Configs } from './configs.tsx';
import { Import } from './import.tsx';
import { MapEditor } from './map-editor.tsx';
import { ThemeInspector } from './theme-inspector.tsx';

const TABS = { Themes: ThemeInspector, Import, Configs, Balance, 'Map editor': MapEditor };

/** Outside the component, so that a trip to the Sandbox comes back to the same tab. */
const tab = signal<keyof typeof TABS>('Themes');

export function Workshop(): JSX.Element {
  const Tab = TABS[tab.value];
  return (
    <Page title="Workshop" tools={<Tabs label="Tool" tabs={TABS} chosen={tab} />}>
      <Tab />
    </Page>
  );
}
