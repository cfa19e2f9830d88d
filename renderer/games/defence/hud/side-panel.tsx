import type { JSX } from 'preact';
import type { DefenceController, Preview } from '../controller.ts';
import { KEY_COUNTS } from '../keys.ts';
import { MissionHints } from '../missions/mission-hud.tsx';
import { CreepPanel, CreepPreview } from './creep-panel.tsx';
import { Hints } from './hints.tsx';
import { modeHudOf } from './mode-hud.tsx';
import { usePage } from './pages.tsx';
import { Shop, TowerGuide, TowerOffer } from './shop.tsx';
import { SpellOffer } from './spell-bar.tsx';
import { TowerPanel } from './tower-panel.tsx';

function previewOf(controller: DefenceController, preview: Preview): JSX.Element | null {
  switch (preview.type) {
    case 'tower':
      return <TowerOffer controller={controller} kind={preview.kind} />;
    case 'spell':
      return <SpellOffer controller={controller} index={preview.kind} />;
    case 'creepForSale':
      return modeHudOf(controller).creepOffer(preview.kind);
    case 'creep':
      return <CreepPreview rules={controller.board.rules} creep={preview} />;
  }
}

/** What is pointed at, or else what is selected or in hand. */
function detailsOf(controller: DefenceController): JSX.Element | null {
  const { preview, tool, spell, selectedCreep } = controller;
  const [first, ...others] = controller.selected;
  if (preview.value) return previewOf(controller, preview.value);
  if (first) return <TowerPanel controller={controller} towers={[first, ...others]} />;
  if (selectedCreep) return <CreepPanel controller={controller} creep={selectedCreep} />;
  if (spell.value !== null) return <SpellOffer controller={controller} index={spell.value} />;
  return tool.value === null ? null : <TowerOffer controller={controller} kind={tool.value} />;
}

export function SidePanel({ controller }: { controller: DefenceController }): JSX.Element {
  const { tutorial, panel } = modeHudOf(controller);
  const page = usePage(controller.seat.shop, KEY_COUNTS.towers, () => (controller.preview.value = null));
  const Advice = controller.session.about.mod?.mission ? MissionHints : Hints;
  return (
    <aside class="side-panel">
      <Shop controller={controller} page={page} />
      {detailsOf(controller) ?? <TowerGuide controller={controller} page={page} />}
      <Advice controller={controller} tutorial={tutorial} />
      {panel}
    </aside>
  );
}
