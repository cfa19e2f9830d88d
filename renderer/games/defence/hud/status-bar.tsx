import { Coins, Heart } from 'lucide-preact';
import type { JSX } from 'preact';
import type { DefenceController } from '../controller.ts';
import { Gauge, gaugeFigure } from './gauge.tsx';
import { modeHudOf } from './mode-hud.tsx';

export function Gauges({ controller }: { controller: DefenceController }): JSX.Element {
  const { seat, board } = controller;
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
      {modeHudOf(controller).gauge}
    </>
  );
}
