import { elementAt } from '../../element-at.ts';
import type { GameMap } from '../../formats/map-file.ts';
import type { Game } from '../../play/game.ts';
import { seededRandom } from '../../play/random.ts';
import { SteppedGame } from '../../play/stepped-game.ts';
import { tickBoard } from './board-tick.ts';
import { continueEndless, judgeWaves, startWave } from './campaign.ts';
import { aim, build, sell, upgrade } from './construction.ts';
import type { Field } from './field.ts';
import type { DefenceCommand, DefenceEvent, Order } from './messages.ts';
import { TICK_MS } from './quantities.ts';
import { Route } from './route.ts';
import type { Rules } from './rules/rules.ts';
import { clearCreeps, spawnBatch } from './sandbox.ts';
import type { Board, DefenceState, Tower } from './state.ts';
import { fromStored, tableOf, toStored, type CreepTable, type StoredState } from './stored-state.ts';
import { judgeWar } from './war/rounds.ts';
import { continueWave, passOn, send } from './war/sending.ts';

/** All that stays the same through a game. */
export interface DefenceSetup {
  rules: Rules;
  map: GameMap;
  seed: number;
}

const POINTS = { wave: 1000, life: 100, kill: 1 };
/** A match is not better for being long, so its rounds count for little and only towards a loss. */
const WAR_POINTS = { win: 10_000, life: 100, round: 10 };

/** The one tower-defence engine. Given a stored state, it carries on from there. */
export class Defence
  extends SteppedGame<DefenceSetup, DefenceState, DefenceEvent, StoredState>
  implements Game<DefenceState, DefenceCommand, DefenceEvent>
{
  readonly tickMs = TICK_MS;
  readonly fields: readonly Field[];

  constructor(setup: DefenceSetup, stored: StoredState = initialState(setup)) {
    const { rules, map } = setup;
    const route = new Route(map);
    const state = fromStored(stored, rules, route);
    super(setup, state);
    this.fields = state.boards.map((board, index) => ({
      index,
      rules,
      map,
      route,
      state,
      board,
      towers: new Map(board.towers.map((tower) => [tower.id, tower])),
      coverage: new WeakMap(),
      emit: (happening) => this.emit(Object.assign(happening, { board: index })),
    }));
  }

  override snapshot(): StoredState {
    return toStored(this.state);
  }

  get stage(): Game['stage'] {
    return { unit: this.setup.rules.war ? 'Round' : 'Wave', number: this.state.wave };
  }

  get wavesCleared(): number {
    return this.state.wave - (this.state.waveRunning ? 1 : 0);
  }

  get score(): number {
    return this.scoreWith(elementAt(this.state.boards, 0).lives);
  }

  /** What goes on record. Lives count only in a win, or leaving early would beat a long fight that was lost. */
  get recordScore(): number {
    return this.outcome === 'won' ? this.score : this.scoreWith(0);
  }

  private scoreWith(lives: number): number {
    const { tally } = elementAt(this.state.boards, 0);
    if (this.setup.rules.war)
      return (
        lives * WAR_POINTS.life +
        (this.outcome === 'won' ? WAR_POINTS.win : Math.min(WAR_POINTS.win / 2, this.wavesCleared * WAR_POINTS.round))
      );
    return this.wavesCleared * POINTS.wave + lives * POINTS.life + tally.kills * POINTS.kill;
  }

  apply(command: DefenceCommand): string | null {
    const field = this.fields[command.board];
    if (!field) return 'No such board';
    if (command.type === 'continueEndless') return continueEndless(field);
    if (this.outcome !== 'playing' || field.board.lives === 0) return 'The game is over';
    return this.carryOut(field, command);
  }

  private carryOut(field: Field, order: Exclude<Order, { type: 'continueEndless' }>): string | null {
    switch (order.type) {
      case 'build':
        return build(field, order.kind, order);
      case 'upgrade':
        return withIdleTower(field, order.tower, (tower) => upgrade(field, tower, order.line));
      case 'sell':
        return withIdleTower(field, order.tower, (tower) => sell(field, tower));
      case 'aim':
        return withIdleTower(field, order.tower, (tower) => aim(field, tower, order.strategy, order.lock));
      case 'startWave':
        return startWave(this.fields);
      case 'send':
        return send(this.fields, field, order.kind, order.wave);
      case 'spawn':
        return spawnBatch(field, order.batch);
      case 'clearCreeps':
        return clearCreeps(field);
    }
  }

  step(): void {
    if (this.outcome !== 'playing') return;
    this.state.tick++;
    const { fields } = this;
    const { war } = this.setup.rules;
    const escapes = fields.map(tickBoard);
    if (!war) return judgeWaves(fields);
    // Only now, so that a creep's journey takes the same time whichever board is ticked first.
    for (const field of fields) {
      for (const creep of elementAt(escapes, field.index)) passOn(fields, field, war, creep);
      continueWave(fields, field, war);
    }
    judgeWar(fields, war);
  }
}

function withIdleTower(field: Field, id: number, act: (tower: Tower) => string | null): string | null {
  const tower = field.towers.get(id);
  if (!tower) return 'No such tower';
  return tower.busy ? 'The tower is busy' : act(tower);
}

function initialState({ rules, seed }: DefenceSetup): StoredState {
  const board = (): Board<CreepTable> => ({
    money: rules.money,
    lives: rules.lives,
    income: rules.war?.income ?? 0,
    sendWait: 0,
    sendingWave: null,
    creeps: tableOf([]),
    towers: [],
    shots: [],
    missiles: [],
    streams: [],
    tally: { kills: 0, leaks: 0, earned: 0, spent: 0, built: 0, sent: 0, damage: rules.towers.map(() => 0), waves: [] },
  });
  return {
    tick: 0,
    outcome: 'playing',
    random: seededRandom(seed),
    nextId: 1,
    wave: 0,
    waveRunning: false,
    waveStart: 0,
    nextWave: rules.waves.waves[0] ?? null,
    endless: false,
    boards: Array.from({ length: rules.boards }, board),
  };
}
