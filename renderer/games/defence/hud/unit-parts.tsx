import { ChevronsDown, ChevronsUp } from 'lucide-preact';
import type { ComponentChildren, ComponentProps, JSX } from 'preact';
import type { Rules } from '../../../../core/games/defence/rules/rules.ts';
import { damagePerSecond } from '../../../../core/games/defence/units/describe.ts';
import type { Stats } from '../../../../core/games/defence/units/kinds.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import { partLines, statLines } from './stat-lines.ts';

interface HeaderProps {
  look: ComponentProps<typeof Portrait>['section'];
  name: string;
  about: string | null;
  /** At the right. */
  children?: ComponentChildren;
}

export function UnitHeader({ look, name, about, children }: HeaderProps): JSX.Element {
  return (
    <header>
      <Portrait section={look} />
      <div>
        <h2 title={name}>{name}</h2>
        {about && <p>{about}</p>}
      </div>
      {children}
    </header>
  );
}

/** How good each figure of `statLines` is; more is better. */
function meritOf(stats: Stats, label: string): number {
  const merits: Record<string, number> = { Damage: stats.damage, Range: stats.range, Reload: -stats.reload };
  return merits[label] ?? damagePerSecond(stats);
}

/** A tower's figures. Those that an aura has changed from its `own` are marked. */
export function StatGrid({ stats, own = stats }: { stats: Stats; own?: Stats }): JSX.Element | null {
  const [lines, ownLines] = [statLines(stats), statLines(own)];
  if (lines.length === 0) return null;
  return (
    <dl class="stats">
      {lines.map(({ label, value }, index) => {
        const ownValue = ownLines[index]?.value ?? value;
        const isBetter = meritOf(stats, label) > meritOf(own, label);
        const [Mark, note] = [isBetter ? ChevronsUp : ChevronsDown, `${ownValue} without auras`];
        return (
          <div key={label}>
            <dt>{label}</dt>
            {ownValue === value ? (
              <dd>{value}</dd>
            ) : (
              <dd class={isBetter ? 'boosted' : 'weakened'} title={note}>
                {value}
                <Mark role="img" aria-label={note} />
              </dd>
            )}
          </div>
        );
      })}
    </dl>
  );
}

/** What each part of a tower or spell does. */
export function PartList({ stats, rules }: { stats: Stats; rules: Rules }): JSX.Element | null {
  const parts = partLines(stats, rules);
  if (parts.length === 0) return null;
  return (
    <ul class="parts">
      {parts.map((part, index) => (
        <li key={index}>{part}</li>
      ))}
    </ul>
  );
}
