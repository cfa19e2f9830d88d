import type { Achievement, Game } from '../../play/game.ts';
import { seededRandom } from '../../play/random.ts';
import type { Medal } from '../../play/records.ts';
import { SinglePlayerGame } from '../../play/stepped-game.ts';
import { ALL_CELLS } from './board.ts';
import { drop, endTurn, move, pick } from './drift.ts';
import { end } from './fight.ts';
import { teamHealth } from './formulas.ts';
import {
  CommandSchema,
  type Battle,
  type RunesCommand,
  type RunesEvent,
  type RunesRefusal,
  type RunesSetup,
  type RunesState,
} from './model.ts';
import { firstCooldown, useSkill } from './powers.ts';
import { advance, enterLevel, fillGaps, TICK_MS } from './turn.ts';

const POINTS = { level: 1000, combo: 10, win: 3000, turn: -50 };
/** A win in at most this many turns for each level. */
const MEDAL_TURNS: [Medal, number][] = [
  ['gold', 2],
  ['silver', 4],
  ['bronze', Infinity],
];

/** One battle. Given a `state`, it carries on from there. */
export class Runes
  extends SinglePlayerGame<RunesSetup, RunesState, RunesCommand, RunesEvent, RunesRefusal>
  implements Game<RunesState, RunesCommand, RunesEvent, RunesRefusal>, Battle
{
  readonly tickMs = TICK_MS;
  readonly commandSchema = CommandSchema;

  constructor(setup: RunesSetup, state: RunesState = initialState(setup)) {
    super(setup, state);
  }

  get stage(): Game['stage'] {
    return { unit: 'Turn', number: this.state.turn };
  }

  /** In levels. */
  get stagesCleared(): number {
    return this.state.level + (this.state.outcome === 'won' ? 1 : 0);
  }

  scoreFor(_seat: number): number {
    const { outcome, turn, bestCombo } = this.state;
    const forWin = outcome === 'won' ? Math.max(0, POINTS.win + POINTS.turn * turn) : 0;
    return this.stagesCleared * POINTS.level + bestCombo * POINTS.combo + forWin;
  }

  achievementFor(seat: number): Achievement | null {
    const pace = this.state.turn / this.setup.mission.levels.length;
    const medal = this.state.outcome === 'won' ? (MEDAL_TURNS.find(([, turns]) => pace <= turns)?.[0] ?? null) : null;
    return this.stagesCleared === 0 ? null : { reached: this.stagesCleared, medal, score: this.scoreFor(seat) };
  }

  protected play(command: RunesCommand): RunesRefusal | null {
    switch (command.type) {
      case 'pick':
        return pick(this, command.cell);
      case 'move':
        return move(this, command.cell);
      case 'drop':
        return drop(this);
      case 'endTurn':
        return endTurn(this);
      case 'skill':
        return useSkill(this, command.slot);
      case 'surrender':
        this.state.surrendered = true;
        end(this, 'lost');
        return null;
    }
  }

  step(): void {
    if (this.isOver) return;
    this.state.tick++;
    this.state.wait = Math.max(0, this.state.wait - 1);
    if (this.state.wait === 0) advance(this);
  }
}

function initialState(setup: RunesSetup): RunesState {
  const health = teamHealth(setup);
  // prettier-ignore
  const state: RunesState = {
    tick: 0, outcome: 'playing', surrendered: false, random: seededRandom(setup.seed), turn: 1, level: 0,
    health, maxHealth: health, phase: 'ready', wait: 0, nextId: 1, stones: ALL_CELLS.map(() => null), held: null,
    trail: [], matched: [], cleared: [], hits: [], foes: [], active: [], attackers: [], bestCombo: 0, damageDealt: 0,
    cooldowns: setup.team.map((_, slot) => firstCooldown(setup, slot)),
  };
  fillGaps(state);
  enterLevel({ setup, state }, 0);
  return state;
}
