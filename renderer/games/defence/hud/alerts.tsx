import { Fragment, type JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { PausedSign } from '../../../menus/time-controls.tsx';
import type { DefenceController } from '../controller.ts';
import { BossBanner, BossBars } from './bosses.tsx';
import { modeHudOf } from './mode-hud.tsx';

const keys = new WeakMap<object, number>();
let lastKey = 0;

function keyOf(thing: object): number {
  if (!keys.has(thing)) keys.set(thing, ++lastKey);
  return keys.get(thing) ?? 0;
}

/** Passing signs over the field. Each fades by a CSS animation, which a new key starts again. */
export function Alerts({ controller }: { controller: DefenceController }): JSX.Element {
  const { seat, board } = controller;
  const refusal = controller.refusal.value;
  const jumps = controller.session.jumps.value;
  const earlierLeaks = useMemo(() => seat.tally.leaks, [jumps]);
  return (
    <div class="alerts">
      {seat.tally.leaks > earlierLeaks && <div key={`leak ${seat.tally.leaks}`} class="leak-flash" />}
      <BossBars controller={controller} />
      <Fragment key={jumps}>
        {modeHudOf(controller).banner}
        <BossBanner controller={controller} />
      </Fragment>
      {board.lives === 0 && controller.session.game.outcomeFor(seat.index) === 'playing' && (
        <p class="out-sign">You are out, but your ally fights on</p>
      )}
      {refusal && (
        <p key={keyOf(refusal)} class="refusal" role="alert">
          {refusal.reason}
        </p>
      )}
      <PausedSign session={controller.session} />
    </div>
  );
}
