import { Heart, Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import { driftTicks, isPlayersTurn } from '../../../core/games/runes/drift.ts';
import { livingFoes } from '../../../core/games/runes/fight.ts';
import { comboCount } from '../../../core/games/runes/formulas.ts';
import type { Runes } from '../../../core/games/runes/runes.ts';
import { TICKS_PER_SECOND } from '../../../core/games/runes/turn.ts';
import { skin } from '../../theme/skin.ts';
import type { Session } from '../../session/session.ts';
import { compact, counted, plain } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { DRIFT_BAR, foeBox, HEALTH_BAR, placed } from './layout.ts';
import { abilitiesOf } from './level-details.tsx';
import { RuneIcon } from './pictures.tsx';

/** The figures of a battle: the enemies', the team's health, and the time or the combos of the turn. */
export function BattleStatus({ session }: { session: Session<Runes> }): JSX.Element {
  const game = session.watch();
  const { state } = game;
  const time = state.phase === 'drifting' ? state.wait : driftTicks(game);
  const isPlayers = isPlayersTurn(game);
  return (
    <>
      {livingFoes(game).map(({ index, enemy, standing }) => {
        const { name } = skin.value.sections[enemy.look];
        return (
          <section
            key={`${state.level} ${index}`}
            class="foe"
            aria-label={name}
            style={placed(foeBox(index, state.foes.length))}
          >
            <b class={standing.countdown <= 1 ? 'imminent' : ''}>Attacks in {Math.max(1, standing.countdown)}</b>
            <span class="row">
              <RuneIcon rune={enemy.attribute} />
              <Meter
                label={`Health of ${name}`}
                value={standing.health}
                max={enemy.health}
                text={compact(standing.health)}
              />
            </span>
            <small>{abilitiesOf(enemy).join(' · ') || name}</small>
          </section>
        );
      })}
      <div class="row team-health" style={placed(HEALTH_BAR)}>
        <Heart />
        <Meter
          label="Team health"
          value={state.health}
          max={state.maxHealth}
          text={`${plain(state.health)} / ${plain(state.maxHealth)}`}
        />
      </div>
      <div class="row drift-time" style={placed(DRIFT_BAR)}>
        {isPlayers && <Timer />}
        {isPlayers && (
          <Meter
            label="Time to drift"
            value={time}
            max={driftTicks(game)}
            text={`${(time / TICKS_PER_SECOND).toFixed(1)} s`}
          />
        )}
        <b role="status" aria-label="Combos">
          {!isPlayers && !state.surrendered && counted(comboCount(game, state.cleared), 'combo')}
        </b>
      </div>
    </>
  );
}
