import { Coins, Flag, Heart, TrendingUp } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { compact } from '../../../ui/format.ts';
import type { Commander } from '../commander.ts';

const EXACT_BELOW = 10_000_000;

function Gauge({
  label,
  tone,
  children,
  icon,
}: {
  label: string;
  tone: string;
  icon: JSX.Element;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class={`gauge ${tone}`} title={label}>
      {icon}
      <span role="group" aria-label={label}>
        {children}
      </span>
    </div>
  );
}

export function Gauges({ commander }: { commander: Commander }): JSX.Element {
  const { board, state, rules } = commander.field;
  const written = rules.waves.waves.length;
  const shown = (value: number): string => (rules.sandbox ? '∞' : compact(value, EXACT_BELOW));
  return (
    <>
      {/* A new key restarts the animation, so the heart jumps at each life lost. */}
      <Gauge
        key={board.tally.leaks}
        label="Lives"
        tone={board.tally.leaks > 0 ? 'lives hurt' : 'lives'}
        icon={<Heart />}
      >
        {shown(board.lives)}
      </Gauge>
      <Gauge label="Money" tone="money" icon={<Coins />}>
        {shown(board.money)}
      </Gauge>
      {rules.war && (
        <Gauge label="Income" tone="income" icon={<TrendingUp />}>
          +{shown(board.income)}
        </Gauge>
      )}
      {written > 0 && (
        <Gauge label="Wave" tone="wave" icon={<Flag />}>
          {state.wave}
          <small> / {state.endless || state.wave > written ? '∞' : written}</small>
        </Gauge>
      )}
    </>
  );
}
