import type { JSX } from 'preact';
import { safeText } from '../../../../core/formats/safe-text.ts';
import { SECOND } from '../../../../core/games/defence/quantities.ts';
import { canAfford } from '../../../../core/games/defence/seat.ts';
import { spellRefusal } from '../../../../core/games/defence/spells.ts';
import { Button } from '../../../ui/button.tsx';
import { Figures } from '../../../ui/figures.tsx';
import { compact } from '../../../ui/format.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import { Price } from '../../../ui/price.tsx';
import type { DefenceController } from '../controller.ts';
import { KEY_COUNTS, keysOf } from '../keys.ts';
import { PageButton, usePage } from './pages.tsx';
import { spellFigures } from './stat-lines.ts';
import { PartList, UnitHeader } from './unit-parts.tsx';
import { descriptionOf } from './wording.ts';

/** A spell that is not ready can still be picked up, to be aimed while it recharges. */
export function SpellBar({ controller }: { controller: DefenceController }): JSX.Element | null {
  const { seat, board, preview } = controller;
  const page = usePage([...board.rules.spells.entries()], KEY_COUNTS.spells, () => (preview.value = null));
  if (page.items.length === 0) return null;
  return (
    <section class="spell-bar" aria-label="Spells">
      {page.items.map(([index, { name, look, cost, cooldown }], place) => {
        const left = seat.cooldowns[index] ?? 0;
        return (
          <Button
            key={index}
            class="spell"
            hotkey={`${keysOf(board.rules)}Spell${place + 1}`}
            pressed={controller.spell.value === index}
            unavailable={controller.session.isWatching || spellRefusal(seat, index) !== null}
            onHover={(over) => (preview.value = over ? { type: 'spell', kind: index } : null)}
            onPress={() => controller.selectSpell(index)}
          >
            <Portrait section={look} />
            <span>
              <b>{safeText(name)}</b>
              <small>
                {left > 0 && `${compact(Math.ceil(left / SECOND))} s`}
                {left === 0 && (cost > 0 ? <Price amount={cost} short={!canAfford(seat, cost)} /> : 'Ready')}
              </small>
            </span>
            <i class="charge" style={{ '--share': left > 0 ? 1 - left / cooldown : 1 }} />
          </Button>
        );
      })}
      <PageButton page={page} things="spells" hotkey="spellPage" />
    </section>
  );
}

export function SpellOffer({
  controller,
  index,
}: {
  controller: DefenceController;
  index: number;
}): JSX.Element | null {
  const { rules } = controller.board;
  const spell = rules.spells[index];
  if (!spell) return null;
  const { stats } = spell;
  return (
    <section class="details" aria-label="Spell">
      <UnitHeader look={spell.look} name={safeText(spell.name)} about={descriptionOf(spell)} />
      <Figures compact figures={spellFigures(spell)} />
      <PartList stats={stats} rules={rules} />
      <p class="aside">
        {controller.spell.value === index && 'Click the field to cast it. Right click puts it down. '}
        {!rules.sandbox && !rules.war && 'It recharges only during waves.'}
      </p>
    </section>
  );
}
