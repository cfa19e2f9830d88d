import { Defence } from '../../../core/games/defence/defence.ts';
import { medalFor } from '../../../core/games/defence/medals.ts';
import type { DefenceCommand } from '../../../core/games/defence/messages.ts';
import { computerSeats } from '../../../core/games/defence/player/players.ts';
import { retuned } from '../../../core/games/defence/sandbox.ts';
import { TICKS_PER_SECOND } from '../../../core/games/defence/units.ts';
import type { Player } from '../../../core/play/game.ts';
import { hashOf } from '../../../core/play/hash.ts';
import type { RecordKey } from '../../../core/play/records.ts';
import { call } from '../../host/api.ts';
import { records, settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { Match } from '../../play/match.ts';
import { Commander } from './commander.ts';
import { recordKeyFor, refreshed, setupFor, type Launch } from './launch.ts';
import { soundOut } from './sounds.ts';
import { BoardView } from './view/board-view.ts';

const AUTO_START_TICKS = 2 * TICKS_PER_SECOND;

/** One game from its first tick to its last. A restart is a new Run, so nothing can be left over. */
export class Run {
  readonly launch: Launch;
  readonly match: Match<Defence>;
  readonly commander: Commander;
  readonly views: BoardView[];
  /** Fixed at the start, as the config on disk may change during play. */
  private readonly recordKey: RecordKey;

  constructor(launch: Launch) {
    this.launch = refreshed(launch);
    this.recordKey = recordKeyFor(this.launch);
    this.match = new Match(new Defence(setupFor(this.launch)));
    this.commander = new Commander(this.match);
    this.views = this.match.game.fields.map(
      ({ index }) => new BoardView(this.match, index, index !== this.commander.board),
    );
    this.match.players.add(autoStarter(this.match)).add(computerSeats(this.match.game));
    this.match.listen((event) => {
      for (const view of this.views) view.react(event);
      soundOut(this.commander.field, event);
      if (event.type === 'ended') this.record();
    });
  }

  /** What on disk no longer matches this game. */
  staleness(): { rules: boolean; map: boolean } {
    const { rules, map } = setupFor(refreshed(this.launch));
    const { setup } = this.match.game;
    return { rules: hashOf(rules) !== hashOf(setup.rules), map: hashOf(map) !== hashOf(setup.map) };
  }

  /** Plays on under the rules as they now stand on disk. */
  retune(): void {
    const { setup, state } = this.match.game;
    const { rules } = setupFor(this.launch);
    this.match.replace(new Defence({ ...setup, rules }, retuned(state, rules)));
  }

  record(): void {
    const { game } = this.match;
    if (game.setup.rules.sandbox || game.wavesCleared === 0) return;
    const run = {
      ...this.recordKey,
      score: game.score,
      reached: game.setup.rules.war ? 0 : game.wavesCleared,
      medal: medalFor(game),
      rewound: false,
    };
    attempt(call('addRecord', run).then((all) => (records.value = all)));
  }
}

/** The first wave always waits for the player. */
function autoStarter(match: Match<Defence>): Player<DefenceCommand> {
  let quietTicks = 0;
  return () => {
    const { state } = match.game;
    quietTicks = state.waveRunning || state.wave === 0 || !settings.peek().autoStart ? 0 : quietTicks + 1;
    return quietTicks >= AUTO_START_TICKS && state.nextWave ? [{ type: 'startWave', board: 0 }] : [];
  };
}
