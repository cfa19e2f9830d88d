import type { JSX } from 'preact';

/** Numbers under their labels: large, for an end screen, or in one `compact` row. */
export function Figures({
  figures,
  compact = false,
}: {
  figures: Record<string, string>;
  compact?: boolean;
}): JSX.Element {
  return (
    <dl class={compact ? 'stats' : 'stats results parchment'}>
      {Object.entries(figures).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
