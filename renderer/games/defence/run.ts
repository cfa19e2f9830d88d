import type { DefenceCommand } from '../../../core/games/defence/commands.ts';
import { Defence } from '../../../core/games/defence/defence.ts';
import { DEFENCE_GAME } from '../../../core/games/defence/definition.ts';
import { TICKS_PER_SECOND } from '../../../core/games/defence/quantities.ts';
import { retuned } from '../../../core/games/defence/sandbox.ts';
import type { Player } from '../../../core/play/game.ts';
import { hashOf } from '../../../core/play/hash.ts';
import type { About } from '../../../core/play/recording.ts';
import { playersFor, takeTurns, type Players } from '../../../core/play/simulate.ts';
import { settings } from '../../host/store.ts';
import type { Match } from '../../session/match.ts';
import { newRunId, newSeed, Session, type Opening } from '../../session/session.ts';
import { Commander } from './commander.ts';
import { aboutOf, refreshed, setupFor, type Launch } from './launch.ts';
import { soundOut } from './sounds.ts';
import { BoardView } from './view/board-view.ts';

const AUTO_START_TICKS = 2 * TICKS_PER_SECOND;

/** One game on screen. A restart is a new Run, so nothing can be left over. */
export class Run {
  readonly session: Session<Defence>;
  readonly match: Match<Defence>;
  readonly commander: Commander;
  readonly views: BoardView[];

  /** A game that was loaded has no `launch`: it carries its own config and map, and ignores those on disk. */
  private constructor(
    start: { game: Defence; about: About } | Opening,
    readonly launch: Launch | null,
  ) {
    this.session = new Session(DEFENCE_GAME, start, {});
    this.match = this.session.match;
    this.commander = new Commander(this.match);
    this.views = this.match.game.boards.map(
      ({ index }) => new BoardView(this.match, index, index !== this.commander.board.index),
    );
    this.match.players.add(autoStarter(this.match)).add(opponents(this.session));
    this.match.players.add(() => {
      this.commander.sendNext();
      return [];
    });
    this.match.listen((event) => {
      for (const view of this.views) view.react(event);
      soundOut(this.commander.seat, event);
    });
  }

  static from(start: Launch | Opening): Run {
    if ('recording' in start) return new Run(start, null);
    const launch = refreshed(start);
    return new Run({ game: new Defence(setupFor(launch, newSeed())), about: aboutOf(launch, newRunId()) }, launch);
  }

  get about(): About {
    return this.session.about;
  }

  again(): Run {
    if (this.launch) return Run.from(this.launch);
    const game = new Defence({ ...this.match.game.setup, seed: newSeed() });
    return new Run({ game, about: { ...this.about, id: newRunId(), rewound: false } }, null);
  }

  /** What on disk no longer matches this game. */
  staleness(): { rules: boolean; map: boolean } {
    const { setup } = this.match.game;
    const { rules, map } = this.launch ? setupFor(refreshed(this.launch), setup.seed) : setup;
    return { rules: hashOf(rules) !== hashOf(setup.rules), map: hashOf(map) !== hashOf(setup.map) };
  }

  /** Plays on under the rules as they now stand on disk. */
  retune(): void {
    if (!this.launch) return;
    const { setup, state } = this.match.game;
    const { rules } = setupFor(this.launch, setup.seed);
    this.session.restartRecording(new Defence({ ...setup, rules }, retuned(state, rules)));
  }
}

/** The first wave always waits for the player. */
function autoStarter(match: Match<Defence>): Player<DefenceCommand> {
  let quietTicks = 0;
  return () => {
    const { state } = match.game;
    quietTicks = state.waveRunning || state.wave === 0 || !settings.peek().autoStart ? 0 : quietTicks + 1;
    return quietTicks >= AUTO_START_TICKS && state.nextWave ? [{ type: 'startWave' }] : [];
  };
}

/** They sit down anew at each game that a rewind brings. In a replay, their moves are in the recording. */
function opponents(session: Session<Defence>): Player<DefenceCommand> {
  let seated: { game: Defence; players: Players<Defence> } | undefined;
  return () => {
    const { game, driver } = session.match;
    if (session.playback) return [];
    if (seated?.game !== game) seated = { game, players: playersFor(DEFENCE_GAME, game) };
    takeTurns(seated.players, driver);
    return [];
  };
}
