import type { JSX } from 'preact';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import { canAfford } from '../../../../core/games/defence/seat.ts';
import type { Stats } from '../../../../core/games/defence/units/kinds.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { Figures } from '../../../ui/figures.tsx';
import { Portrait } from '../../../ui/portrait.tsx';
import { Price } from '../../../ui/price.tsx';
import type { DefenceController } from '../controller.ts';
import { roleOf, statLines, towerName } from './wording.ts';

/** Which set of hotkeys a game uses. */
export function keysOf({ placement }: Rules): 'classic' | 'grid' {
  return placement === 'grid' ? 'grid' : 'classic';
}

export function Shop({ controller }: { controller: DefenceController }): JSX.Element {
  const { seat, board, tool, hoveredShopTower } = controller;
  return (
    <section class="shop" aria-label="Shop">
      {board.rules.towers.map((kind, index) => (
        <Button
          key={index}
          class="tile"
          label={`${towerName(kind, skin.value.sections)}, ${kind.cost}`}
          hotkey={`${keysOf(board.rules)}Build${index + 1}`}
          pressed={tool.value === index}
          unavailable={!canAfford(seat, kind.cost)}
          onHover={(over) => (hoveredShopTower.value = over ? index : null)}
          onPress={() => controller.selectTool(index)}
        >
          <Portrait section={kind.looks[0]} />
          <Price amount={kind.cost} short={!canAfford(seat, kind.cost)} />
        </Button>
      ))}
    </section>
  );
}

export function StatGrid({ stats }: { stats: Stats }): JSX.Element {
  return <Figures compact figures={Object.fromEntries(statLines(stats).map(({ label, value }) => [label, value]))} />;
}

/** A tower that is for sale. */
export function TowerOffer({
  controller,
  kind: index,
}: {
  controller: DefenceController;
  kind: number;
}): JSX.Element | null {
  const { rules } = controller.board;
  const kind = rules.towers[index];
  if (!kind) return null;
  const advice =
    rules.placement === 'grid'
      ? 'Click a free cell, or drag to build a row.'
      : 'Click the field to build. Hold Shift to build several.';
  return (
    <section class="details" aria-label="Tower for sale">
      <header>
        <Portrait section={kind.looks[0]} />
        <div>
          <h2>{towerName(kind, skin.value.sections)}</h2>
          <p>{roleOf(kind, rules)}</p>
        </div>
      </header>
      <StatGrid stats={kind.stats} />
      {controller.tool.value === index && <p class="aside">{advice} Right click puts it back.</p>}
    </section>
  );
}

/** With nothing in hand or selected: what each tower is for. */
export function TowerGuide({ controller }: { controller: DefenceController }): JSX.Element {
  const { rules } = controller.board;
  return (
    <section class="details guide" aria-label="Towers">
      {rules.towers.map((kind, index) => (
        <header key={index}>
          <Portrait section={kind.looks[0]} />
          <div>
            <h3>{towerName(kind, skin.value.sections)}</h3>
            <p>{roleOf(kind, rules)}</p>
          </div>
        </header>
      ))}
    </section>
  );
}
