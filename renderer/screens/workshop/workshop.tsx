import type { JSX } from 'preact';
import { Tabs } from '../../ui/controls.tsx';
import { Page } from '../../menus/page.tsx';
import { Balance } from './balance.tsx';
import { Configs } from './configs.tsx';
import { Import } from './import.tsx';
import { MapEditor } from './map-editor.tsx';
import { ModWorkbench } from './mod-workbench.tsx';
import { ThemeInspector } from './theme-inspector.tsx';
import { workshopTab } from './workshop-tab.ts';

const TABS = { Themes: ThemeInspector, Mods: ModWorkbench, Import, Configs, Balance, 'Map editor': MapEditor };

export function Workshop(): JSX.Element {
  const Tab = TABS[workshopTab.value];
  return (
    <Page title="Workshop" tools={<Tabs label="Tool" tabs={TABS} chosen={workshopTab} />}>
      <Tab />
    </Page>
  );
}
