import { TrendingUp } from 'lucide-preact';
import type { Seat } from '../../../../core/games/defence/seat.ts';
import { possibleTargets } from '../../../../core/games/defence/war/targets.ts';
import type { WarDirector } from '../../../../core/games/defence/war/war-director.ts';
import type { DefenceController } from '../controller.ts';
import { Gauge, gaugeFigure } from './gauge.tsx';
import type { ModeHud } from './mode-hud.tsx';
import { CreepOffer, RoundPanel, SendBar } from './war-panels.tsx';
import { WarResults } from './war-results.tsx';

const ROUNDS_TAUGHT = 5;
const SENDS_TAUGHT = 4;

export function warHud(controller: DefenceController, director: WarDirector): ModeHud {
  const { seat, board } = controller;
  return {
    gauge: (
      <Gauge label="Income" tone="income" icon={<TrendingUp />}>
        +{gaugeFigure(seat.income)}
      </Gauge>
    ),
    banner: null,
    panel: <RoundPanel controller={controller} director={director} />,
    bar: <SendBar controller={controller} />,
    creepOffer: (kind) => <CreepOffer controller={controller} war={director.war} kind={kind} />,
    results: <WarResults controller={controller} />,
    tutorial: {
      setting: 'warsGuide',
      stages: ROUNDS_TAUGHT,
      holdsGame: board.state.wave === 0 && seat.tally.built === 0,
      hint: () => hintFor(seat),
    },
    isTarget: (other) => possibleTargets(director.war, board).some(({ index }) => index === other),
  };
}

/** The guided first match: a tower, the income, a send, and what comes of it. */
function hintFor({ board, income, tally }: Seat): string {
  if (board.towers.length === 0) return 'Build a tower or two beside the road. The match waits until you have.';
  if (board.state.wave === 0)
    return `When the timer runs out you are paid your income of ${income}, and again in every round.`;
  if (tally.sent === 0)
    return 'Now send a creep from the bar under the field. It attacks the other side, and raises your income for good.';
  const gained = `Your income has grown by ${income - board.rules.income}.`;
  if (tally.sent < SENDS_TAUGHT) return `${gained} Hold Shift as you send to send a whole wave.`;
  return `${gained} Towers earn nothing, so build only enough to hold, and send the rest.`;
}
