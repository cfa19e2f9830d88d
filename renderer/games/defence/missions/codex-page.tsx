import type { JSX } from 'preact';
import { safeText } from '../../../../core/formats/safe-text.ts';
import { listOf } from '../../../../core/formats/text.ts';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import type { CreepKind, SpellKind, Stats, TowerKind } from '../../../../core/games/defence/units/kinds.ts';
import { withChanges } from '../../../../core/games/defence/upgrades.ts';
import { Figures } from '../../../ui/figures.tsx';
import { compact, plain } from '../../../ui/format.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import { Price } from '../../../ui/price.tsx';
import { changesBetween, spellFigures } from '../hud/stat-lines.ts';
import { TraitList } from '../hud/traits.tsx';
import { PartList, StatGrid, UnitHeader } from '../hud/unit-parts.tsx';
import { descriptionOf } from '../hud/wording.ts';
import type { UnitCard } from './unit-cards.ts';

/** One unit, described from its figures. `mission` is where it first appears. */
export function CodexPage({ card, rules, mission }: { card: UnitCard; rules: Rules; mission: string }): JSX.Element {
  return (
    <article class="codex-page details" aria-label={card.name} tabIndex={0}>
      <UnitHeader look={card.look} name={card.name} about={descriptionOf(card.unit)}>
        {card.kind === 'TOWER' && <Price amount={card.unit.cost} />}
      </UnitHeader>
      {card.kind === 'TOWER' && <TowerFacts tower={card.unit} rules={rules} />}
      {card.kind === 'SPELL' && <SpellFacts spell={card.unit} rules={rules} />}
      {card.kind === 'CREEP' && <CreepFacts creep={card.unit} rules={rules} />}
      <p class="aside">First in {mission}.</p>
    </article>
  );
}

function CreepFacts({ creep, rules }: { creep: CreepKind; rules: Rules }): JSX.Element {
  return (
    <>
      <Figures
        compact
        figures={{ Health: compact(creep.health), Speed: plain(creep.speed), Pays: compact(creep.reward) }}
      />
      <TraitList kind={creep} rules={rules} />
    </>
  );
}

function SpellFacts({ spell, rules }: { spell: SpellKind; rules: Rules }): JSX.Element {
  return (
    <>
      <Figures compact figures={spellFigures(spell)} />
      <PartList stats={spell.stats} rules={rules} />
    </>
  );
}

/** The lines that have to be bought before one, each after those that it needs itself. */
function linesBefore(tower: TowerKind, line: number, found = new Set<number>()): Set<number> {
  const { requires = [], requiresOneOf = [] } = tower.upgrades[line] ?? {};
  for (const other of [...requires, ...requiresOneOf.slice(0, 1)])
    if (!found.has(other)) linesBefore(tower, other, found).add(other);
  return found;
}

function withLines(tower: TowerKind, lines: readonly number[]): Stats {
  const levels = lines.flatMap((line) => tower.upgrades[line]?.levels ?? []);
  return levels.reduce((stats, { changes }) => withChanges(stats, changes), tower.stats);
}

function TowerFacts({ tower, rules }: { tower: TowerKind; rules: Rules }): JSX.Element {
  const nameOf = (line: number): string => safeText(tower.upgrades[line]?.name ?? 'Upgrades');
  return (
    <>
      <StatGrid stats={tower.stats} />
      <PartList stats={tower.stats} rules={rules} />
      <ul class="codex-upgrades" aria-label="Upgrades">
        {tower.upgrades.map((upgrade, line) => {
          const before = [...linesBefore(tower, line)];
          const after = withLines(tower, [...before, line]);
          const { figures, gained } = changesBetween(withLines(tower, before), after, rules);
          const changes = [...figures.map(({ label, was, value }) => `${label} ${was} → ${value}`), ...gained];
          return (
            <li key={line}>
              <Portrait section={after.look ?? tower.looks.at(-1) ?? tower.looks[0]} />
              <div>
                <b>{nameOf(line)}</b> <Price amount={upgrade.levels.reduce((sum, { cost }) => sum + cost, 0)} />
                {upgrade.excludes.length > 0 && <small> in place of {listOf(upgrade.excludes.map(nameOf))}</small>}
                <p>{descriptionOf(upgrade)}</p>
                <p class="aside">{changes.join(' · ')}</p>
              </div>
            </li>
          );
        })}
      </ul>
    </>
  );
}
