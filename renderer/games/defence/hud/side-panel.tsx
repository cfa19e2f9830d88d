import type { JSX } from 'preact';
import type { Commander } from '../commander.ts';
import { Hints } from './hints.tsx';
import { modeHudOf } from './mode-hud.tsx';
import { Shop, TowerGuide, TowerOffer } from './shop.tsx';
import { TowerPanel } from './tower-panel.tsx';

function Details({ commander }: { commander: Commander }): JSX.Element | null {
  const offered = commander.browsing.value ?? commander.tool.value;
  const [first, ...others] = commander.selected;
  if (commander.browsingCreep.value !== null) return modeHudOf(commander).creepOffer(commander.browsingCreep.value);
  if (first && commander.browsing.value === null)
    return <TowerPanel commander={commander} towers={[first, ...others]} />;
  return offered === null ? <TowerGuide commander={commander} /> : <TowerOffer commander={commander} kind={offered} />;
}

export function SidePanel({ commander }: { commander: Commander }): JSX.Element {
  const { tutorial, panel } = modeHudOf(commander);
  return (
    <aside class="side-panel">
      <Shop commander={commander} />
      <Details commander={commander} />
      <Hints commander={commander} tutorial={tutorial} />
      {panel}
    </aside>
  );
}
