import type { JSX } from 'preact';
import type { DefenceController } from '../controller.ts';
import { Hints } from './hints.tsx';
import { modeHudOf } from './mode-hud.tsx';
import { Shop, TowerGuide, TowerOffer } from './shop.tsx';
import { TowerPanel } from './tower-panel.tsx';

function Details({ controller }: { controller: DefenceController }): JSX.Element | null {
  const offered = controller.hoveredShopTower.value ?? controller.tool.value;
  const [first, ...others] = controller.selected;
  if (controller.hoveredShopCreep.value !== null)
    return modeHudOf(controller).creepOffer(controller.hoveredShopCreep.value);
  if (first && controller.hoveredShopTower.value === null)
    return <TowerPanel controller={controller} towers={[first, ...others]} />;
  return offered === null ? (
    <TowerGuide controller={controller} />
  ) : (
    <TowerOffer controller={controller} kind={offered} />
  );
}

export function SidePanel({ controller }: { controller: DefenceController }): JSX.Element {
  const { tutorial, panel } = modeHudOf(controller);
  return (
    <aside class="side-panel">
      <Shop controller={controller} />
      <Details controller={controller} />
      <Hints controller={controller} tutorial={tutorial} />
      {panel}
    </aside>
  );
}
