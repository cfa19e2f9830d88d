import type { Engine, Game } from '../../play/game.ts';
import { seededRandom } from '../../play/random.ts';
import type { Medal } from '../../play/records.ts';
import { SteppedGame } from '../../play/stepped-game.ts';
import { ALL_CELLS } from './board.ts';
import { setupLimits, stateLimits } from './consistency.ts';
import { drop, endTurn, move, pick } from './drift.ts';
import { end } from './fight.ts';
import { teamHealth } from './formulas.ts';
import { CommandSchema, SetupSchema, StateSchema } from './model.ts';
import type { Battle, RunesCommand, RunesEvent, RunesSetup, RunesState } from './model.ts';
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
  extends SteppedGame<RunesSetup, RunesState, RunesEvent>
  implements Game<RunesState, RunesCommand, RunesEvent>, Battle
{
  readonly tickMs = TICK_MS;

  constructor(setup: RunesSetup, state: RunesState = initialState(setup)) {
    super(setup, state);
  }

  get stage(): Game['stage'] {
    return { unit: 'Turn', number: this.state.turn };
  }

  get levelsCleared(): number {
    return this.state.level + (this.outcome === 'won' ? 1 : 0);
  }

  get score(): number {
    const forWin = this.outcome === 'won' ? Math.max(0, POINTS.win + POINTS.turn * this.state.turn) : 0;
    return this.levelsCleared * POINTS.level + this.state.bestCombo * POINTS.combo + forWin;
  }

  get medal(): Medal | null {
    const pace = this.state.turn / this.setup.mission.levels.length;
    return this.outcome === 'won' ? (MEDAL_TURNS.find(([, turns]) => pace <= turns)?.[0] ?? null) : null;
  }

  apply(command: RunesCommand): string | null {
    if (this.outcome !== 'playing') return 'The battle is over';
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
    if (this.outcome !== 'playing') return;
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

export const RUNES_ENGINE: Engine<Runes> = {
  setup: SetupSchema,
  state: StateSchema,
  command: CommandSchema,
  consistency: { setup: setupLimits, state: stateLimits },
  create: (setup, state) => new Runes(setup, state),
  details: ({ state, levelsCleared }) => ({ turns: state.turn, levels: levelsCleared }),
};
