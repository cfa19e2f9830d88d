import type { JSX } from 'preact';
import { creepKindOf } from '../../../../core/games/defence/board.ts';
import { TICKS_PER_SECOND } from '../../../../core/games/defence/quantities.ts';
import type { War } from '../../../../core/games/defence/rules/rules.ts';
import { canAfford } from '../../../../core/games/defence/seat.ts';
import { healthOfSent, isSendPending } from '../../../../core/games/defence/war/sending.ts';
import { WarDirector } from '../../../../core/games/defence/war/war-director.ts';
import { skin } from '../../../theme/skin.ts';
import { Button } from '../../../ui/button.tsx';
import { Figures } from '../../../ui/figures.tsx';
import { compact, plain } from '../../../ui/format.ts';
import { isRepeat } from '../../../ui/hotkeys.ts';
import { Portrait } from '../../../ui/portrait.tsx';
import type { DefenceController } from '../controller.ts';
import { KEY_COUNTS } from '../keys.ts';
import { PageButton, usePage } from './pages.tsx';
import { TraitList } from './traits.tsx';
import { UndoButton } from './undo-button.tsx';
import { UnitHeader } from './unit-parts.tsx';
import { creepName, descriptionOf } from './wording.ts';

const MOST_INCOMING = 5;

export function SendBar({ controller }: { controller: DefenceController }): JSX.Element {
  const { seat, board, preview, sendQueue, session } = controller;
  const { state, rules } = board;
  const forSale = rules.creeps
    .map((creep, kind) => ({ creep, kind, price: creep.price }))
    .filter(({ price }) => price > 0)
    .sort((a, b) => a.price - b.price);
  const countWaiting = (kind: number): number =>
    sendQueue.countOf(kind) + session.pending.filter((order) => order.type === 'send' && order.kind === kind).length;
  const page = usePage(forSale, KEY_COUNTS.creeps, () => (preview.value = null));
  return (
    <section class="creep-bar" aria-label="Send creeps">
      <div class="creep-tiles">
        {page.items.map(({ creep, kind, price }, place) => (
          <Button
            key={kind}
            class="tile"
            label={`Send ${creepName(creep, skin.value.sections)}, ${price}`}
            hotkey={`send${place + 1}`}
            repeats
            silent={!canAfford(seat, price) || isSendPending(seat)}
            pressed={seat.sendingWave?.kind === kind}
            unavailable={session.isWatching || state.wave === 0 || !canAfford(seat, price)}
            onHover={(over) => (preview.value = over ? { type: 'creepForSale', kind } : null)}
            onPress={(event) => controller.sendCreep({ type: 'send', kind, wave: event.shiftKey }, isRepeat(event))}
          >
            <Portrait section={creep.look} />
            <b class="cost">{compact(price, 1000)}</b>
            {countWaiting(kind) > 0 && (
              <b class="queued" title="Waiting to be sent">
                +{countWaiting(kind)}
              </b>
            )}
          </Button>
        ))}
        <PageButton page={page} things="creeps" hotkey="creepPage" />
      </div>
    </section>
  );
}

/** A creep that can be sent. */
export function CreepOffer({
  controller: { board },
  war,
  kind,
}: {
  controller: DefenceController;
  war: War;
  kind: number;
}): JSX.Element {
  const creep = creepKindOf(board, { kind });
  const figures = {
    Price: compact(creep.price),
    Income: `+${compact(creep.income)}`,
    Health: compact(healthOfSent(war, board.state.wave, creep.health)),
    Speed: plain(creep.speed),
  };
  return (
    <section class="details" aria-label="Creep to send">
      <UnitHeader look={creep.look} name={creepName(creep, skin.value.sections)} about={descriptionOf(creep)} />
      <Figures figures={figures} compact />
      <TraitList kind={creep} rules={board.rules} />
      <p class="aside">
        Click to send one, or with Shift a wave of up to {war.waveSize}. Whoever kills it is paid{' '}
        {compact(creep.reward)}.
      </p>
    </section>
  );
}

/** The round's timer, and what is about to arrive. */
export function RoundPanel({
  controller,
  director,
}: {
  controller: DefenceController;
  director: WarDirector;
}): JSX.Element {
  const { seat, board } = controller;
  const { state } = board;
  const { war, roundLength, ticksToIncome: left } = director;
  const incoming = new Map<number, number>();
  for (const { type } of board.streams.flatMap(({ batches }) => batches))
    incoming.set(type, (incoming.get(type) ?? 0) + 1);
  return (
    <section class="wave-panel" aria-label="Round">
      {seat.purchases.length > 0 && <UndoButton controller={controller} />}
      <h3>Incoming</h3>
      <ul class="incoming" aria-label="Incoming">
        {[...incoming]
          .sort(([a], [b]) => b - a)
          .slice(0, MOST_INCOMING)
          .map(([kind, count]) => (
            <li key={kind}>
              <Portrait section={creepKindOf(board, { kind }).look} />
              <b>×{count}</b>
            </li>
          ))}
        {incoming.size === 0 && <li class="aside">Nothing is on its way.</li>}
      </ul>
      <div class="row" role="timer" aria-label="Round timer">
        <h3>
          {state.wave === 0 ? 'Countdown' : `${state.wave > war.overtimeRound ? 'Overtime' : 'Round'} ${state.wave}`}
        </h3>
        <b>
          +{compact(seat.income)} in {Math.ceil(left / TICKS_PER_SECOND)} s
        </b>
      </div>
      <progress aria-hidden="true" max={roundLength} value={roundLength - left} />
    </section>
  );
}
