import type { JSX } from 'preact';
import { isResting } from '../../../core/games/horde/enemies.ts';
import { experienceNeeded, levelOf } from '../../../core/games/horde/growth.ts';
import type { Horde } from '../../../core/games/horde/horde.ts';
import { POWERUPS } from '../../../core/games/horde/model.ts';
import { ACTION_TICKS_PER_SECOND } from '../../../core/play/bodies.ts';
import { ActionField, Score } from '../../menus/action-field.tsx';
import { ArcadeFrame } from '../../menus/arcade-frame.tsx';
import type { PlayScreenProps } from '../../menus/game-ui.ts';
import { GameOverDialog } from '../../menus/game-over-dialog.tsx';
import { goHome } from '../../menus/navigation.ts';
import { Figures } from '../../ui/figures.tsx';
import { clock, plain } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { LevelUp } from './level-up.tsx';
import { controlsText } from './lobby.tsx';
import { POWERUP_WORDS } from './powerups.ts';
import { HORDE_VIEW } from './view.ts';

function Powerups({ game }: { game: Horde }): JSX.Element {
  return (
    <ul class="row field-note powerups" aria-label="Powerups">
      {POWERUPS.filter((powerup) => levelOf(game, powerup) > 0).map((powerup) => {
        const { name, icon: Icon } = POWERUP_WORDS[powerup];
        return (
          <li key={powerup} aria-label={name}>
            <Icon /> {levelOf(game, powerup)}
          </li>
        );
      })}
    </ul>
  );
}

export function HordeScreen(props: PlayScreenProps<Horde>): JSX.Element {
  const { session } = props;
  const game = session.watch();
  const { hero, wave, waveTick, offer, kills, clock: played } = game.state;
  const { length, rest } = game.setup.rules.WAVES;
  const secondsLeft = Math.ceil((isResting(game) ? length + rest : length) - waveTick / ACTION_TICKS_PER_SECOND);
  const status = (
    <>
      <h2>
        {isResting(game) ? `Wave ${wave + 1} in` : `Wave ${wave} ·`} {clock(secondsLeft)}
      </h2>
      <Meter
        label="Experience"
        value={hero.experience}
        max={experienceNeeded(game.setup, hero.level)}
        text={`Level ${hero.level}`}
      />
      <Score score={game.scoreFor(session.seat)} />
    </>
  );
  const question = (openMenu: () => void): JSX.Element | false =>
    offer.length > 0 &&
    !session.playback && <LevelUp key={JSON.stringify(game.state.levels)} session={session} onMenu={openMenu} />;
  return (
    <ArcadeFrame {...props} status={status} question={question}>
      <ActionField session={session} view={HORDE_VIEW}>
        <p key={`${wave} ${isResting(game)}`} class="banner">
          {isResting(game) ? 'Catch your breath' : `Wave ${wave}`}
        </p>
        {kills === 0 && !session.playback ? <p class="field-note">{controlsText()}</p> : <Powerups game={game} />}
      </ActionField>
      <GameOverDialog {...props} onLeave={goHome} lead={`The horde had you in wave ${wave}.`}>
        <Figures
          figures={{
            Score: plain(game.scoreFor(session.seat)),
            Level: plain(hero.level),
            Kills: plain(kills),
            Time: clock(played / ACTION_TICKS_PER_SECOND),
          }}
        />
      </GameOverDialog>
    </ArcadeFrame>
  );
}
