import type { JSX } from 'preact';
import { PausedSign } from '../../../menus/time-controls.tsx';
import type { Commander } from '../commander.ts';

const keys = new WeakMap<object, number>();
let lastKey = 0;

function keyOf(thing: object): number {
  if (!keys.has(thing)) keys.set(thing, ++lastKey);
  return keys.get(thing) ?? 0;
}

/** Passing signs over the field. Each fades by a CSS animation, which a new key starts again. */
export function Alerts({ commander }: { commander: Commander }): JSX.Element {
  const { board, state, rules } = commander.field;
  const refusal = commander.refusal.value;
  return (
    <div class="alerts">
      {board.tally.leaks > 0 && <div key={`leak ${board.tally.leaks}`} class="leak-flash" />}
      {!rules.war && state.wave > 0 && state.outcome === 'playing' && (
        <p key={`wave ${state.wave} ${state.waveRunning}`} class="banner" role="status">
          Wave {state.wave}
          {state.waveRunning ? '' : ' cleared'}
        </p>
      )}
      {board.lives === 0 && state.outcome === 'playing' && <p class="out-sign">You are out, but your ally fights on</p>}
      {refusal && (
        <p key={keyOf(refusal)} class="refusal" role="alert">
          {refusal.reason}
        </p>
      )}
      <PausedSign match={commander.match} />
    </div>
  );
}
