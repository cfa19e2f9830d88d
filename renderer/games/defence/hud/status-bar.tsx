import { Coins, Heart } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Commander } from '../commander.ts';
import { Gauge, gaugeFigure } from './gauge.tsx';
import { modeHudOf } from './mode-hud.tsx';

export function Gauges({ commander }: { commander: Commander }): JSX.Element {
  const { seat, board } = commander;
  const shown = (value: number): string => (board.rules.sandbox ? '∞' : gaugeFigure(value));
  return (
    <>
      {/* A new key restarts the animation, so the heart jumps at each life lost. */}
      <Gauge key={seat.tally.leaks} label="Lives" tone={seat.tally.leaks > 0 ? 'lives hurt' : 'lives'} icon={<Heart />}>
        {shown(board.lives)}
      </Gauge>
      <Gauge label="Money" tone="money" icon={<Coins />}>
        {shown(seat.money)}
      </Gauge>
      {modeHudOf(commander).gauge}
    </>
  );
}
