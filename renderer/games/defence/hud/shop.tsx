import type { JSX } from 'preact';
import { towerKindOf } from '../../../../core/games/defence/board.ts';
import { canAfford } from '../../../../core/games/defence/seat.ts';
import { attacks, lingers } from '../../../../core/games/defence/units/describe.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { Portrait } from '../../../ui/portrait.tsx';
import { Price } from '../../../ui/price.tsx';
import type { DefenceController } from '../controller.ts';
import { keysOf } from '../keys.ts';
import { PageButton, type Page } from './pages.tsx';
import { damageRate, partLines } from './stat-lines.ts';
import { PartList, StatGrid, UnitHeader } from './unit-parts.tsx';
import { descriptionOf, roleOf, towerName } from './wording.ts';

interface ShopProps {
  controller: DefenceController;
  /** Of the kinds of tower that are for sale. */
  page: Page<number>;
}

const MOST_IN_ONE_ROW = 6;

export function Shop({ controller, page }: ShopProps): JSX.Element {
  const { seat, board, tool, preview } = controller;
  return (
    <section class={`shop ${seat.shop.length > MOST_IN_ONE_ROW ? 'two-rows' : ''}`} aria-label="Shop">
      {page.items.map((index, place) => {
        const kind = towerKindOf(board, { kind: index });
        return (
          <Button
            key={index}
            class="tile"
            label={`${towerName(kind, skin.value.sections)}, ${kind.cost}`}
            hotkey={`${keysOf(board.rules)}Build${place + 1}`}
            pressed={tool.value === index}
            unavailable={controller.session.isWatching || !canAfford(seat, kind.cost)}
            onHover={(over) => (preview.value = over ? { type: 'tower', kind: index } : null)}
            onPress={() => controller.selectTool(index)}
          >
            <Portrait section={kind.looks[0]} />
            <Price amount={kind.cost} short={!canAfford(seat, kind.cost)} />
          </Button>
        );
      })}
      <PageButton page={page} things="towers" hotkey="shopPage" />
    </section>
  );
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
  // Without a description, the role would only repeat the list of parts.
  const about = partLines(kind.stats, rules).length > 0 ? descriptionOf(kind) : roleOf(kind, rules);
  return (
    <section class="details" aria-label="Tower for sale">
      <UnitHeader look={kind.looks[0]} name={towerName(kind, skin.value.sections)} about={about} />
      <StatGrid stats={kind.stats} />
      <PartList stats={kind.stats} rules={rules} />
      {controller.tool.value === index && <p class="aside">{advice} Right click puts it back.</p>}
    </section>
  );
}

/** With nothing in hand or selected: what each tower on the shop's page is for. */
export function TowerGuide({ controller: { board }, page }: ShopProps): JSX.Element {
  return (
    <section key={page.index} class="details guide" aria-label="Towers">
      {page.items.map((index) => {
        const kind = towerKindOf(board, { kind: index });
        return (
          <header key={index}>
            <Portrait section={kind.looks[0]} />
            <div>
              <div class="row">
                <h3>{towerName(kind, skin.value.sections)}</h3>
                {attacks(kind.stats) && (
                  <small>
                    {damageRate(kind.stats)}
                    {lingers(kind.stats, board.rules) && '+'} damage/s
                  </small>
                )}
              </div>
              <p>{roleOf(kind, board.rules)}</p>
            </div>
          </header>
        );
      })}
    </section>
  );
}
