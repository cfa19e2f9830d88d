import type { JSX } from 'preact';
import type { Commander } from '../commander.ts';
import { Hints } from './hints.tsx';
import { CreepOffer, RoundPanel } from './war-panels.tsx';
import { Shop, TowerGuide, TowerOffer } from './shop.tsx';
import { TowerPanel } from './tower-panel.tsx';
import { WavePanel } from './wave-panel.tsx';

function Details({ commander }: { commander: Commander }): JSX.Element {
  const offered = commander.browsing.value ?? commander.tool.value;
  const [first, ...others] = commander.selected;
  if (commander.browsingCreep.value !== null)
    return <CreepOffer commander={commander} kind={commander.browsingCreep.value} />;
  if (first && commander.browsing.value === null)
    return <TowerPanel commander={commander} towers={[first, ...others]} />;
  return offered === null ? <TowerGuide commander={commander} /> : <TowerOffer commander={commander} kind={offered} />;
}

export function SidePanel({ commander }: { commander: Commander }): JSX.Element {
  const { waves, war } = commander.match.game.setup.rules;
  return (
    <aside class="side-panel">
      <Shop commander={commander} />
      <Details commander={commander} />
      <Hints commander={commander} />
      {waves.waves.length > 0 && <WavePanel commander={commander} />}
      {war && <RoundPanel commander={commander} war={war} />}
    </aside>
  );
}
