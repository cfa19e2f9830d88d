import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ConfigName } from '../../../core/config.ts';
import { isResting } from '../../../core/games/horde/enemies.ts';
import { experienceNeeded, levelOf } from '../../../core/games/horde/growth.ts';
import { HORDE_ENGINE, type Horde } from '../../../core/games/horde/horde.ts';
import { hordeSetup, POWERUPS } from '../../../core/games/horde/model.ts';
import { ACTION_TICKS_PER_SECOND } from '../../../core/play/bodies.ts';
import { skin } from '../../host/store.ts';
import { ActionField } from '../../play/action-field.tsx';
import {
  ArcadeFrame,
  chosenVariant,
  recordKeyOf,
  ScenarioAndRecords,
  type ArcadeGame,
  type ArcadeProps,
  type Plan,
} from '../../play/arcade.tsx';
import { Ending } from '../../play/ending.tsx';
import { go } from '../../screens/navigation.ts';
import { Page } from '../../screens/page.tsx';
import { Picture } from '../../theme/portrait.tsx';
import { Button } from '../../ui/button.tsx';
import { Figures } from '../../ui/figures.tsx';
import { clock, plain } from '../../ui/format.ts';
import { steeringKeys } from '../../ui/hotkeys.ts';
import { Meter } from '../../ui/meter.tsx';
import { LevelUp, POWERUP_WORDS } from './level-up.tsx';
import { HORDE_VIEW } from './view.ts';

const READS: ConfigName[] = ['horde', 'hordeEnemies'];

function plan(seed: number): Plan<Horde> {
  return {
    setup: hordeSetup(chosenVariant(READS).config, seed),
    title: 'Horde',
    record: recordKeyOf('horde', '', READS),
  };
}

export function HordeOpening(): JSX.Element {
  const { setup, record } = plan(0);
  const { hero, dragon } = skin.value.looks.HORDE;
  return (
    <Page title="Horde">
      <section class="panel briefing">
        <Picture layers={[hero]} />
        <Picture layers={[dragon]} />
        <div>
          <h2>You, a small dragon, and no end of them</h2>
          <p>
            They come for {setup.rules.WAVES.length} seconds at a time, and each wave is worse. Your sword swings by
            itself. Gather the orbs that they leave: every level brings a powerup, and makes your dragon stronger.
          </p>
          <p class="aside">
            Move with {steeringKeys('horde')}, and aim with the mouse. On a gamepad, the left stick moves and the right
            aims. Esc or Start pauses.
          </p>
        </div>
      </section>
      <div class="row">
        <Button class="primary" onPress={() => go({ name: 'arcade', game: 'horde' })}>
          <Swords /> Face them
        </Button>
        <ScenarioAndRecords reads={READS} record={record} />
      </div>
    </Page>
  );
}

function Hud(props: ArcadeProps<Horde>): JSX.Element {
  const { session } = props;
  const game = session.match.watch();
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
      <h2 class="caution">{plain(game.score)}</h2>
    </>
  );
  return (
    <ArcadeFrame {...props} status={status}>
      <ActionField session={session} view={HORDE_VIEW}>
        <p key={`${wave} ${isResting(game)}`} class="banner">
          {isResting(game) ? 'Catch your breath' : `Wave ${wave}`}
        </p>
        <ul class="row powerups" aria-label="Powerups">
          {POWERUPS.filter((powerup) => levelOf(game, powerup) > 0).map((powerup) => {
            const { name, icon: Icon } = POWERUP_WORDS[powerup];
            return (
              <li key={powerup} aria-label={name}>
                <Icon /> {levelOf(game, powerup)}
              </li>
            );
          })}
        </ul>
      </ActionField>
      {offer.length > 0 && !session.playback && (
        <LevelUp key={JSON.stringify(game.state.levels)} match={session.match} />
      )}
      <Ending {...props} medal={game.medal} lead={`The horde had you in wave ${wave}.`}>
        <Figures
          figures={{
            Score: plain(game.score),
            Level: plain(hero.level),
            Kills: plain(kills),
            Time: clock(played / ACTION_TICKS_PER_SECOND),
          }}
        />
      </Ending>
    </ArcadeFrame>
  );
}

export const HORDE: ArcadeGame<Horde> = {
  engine: HORDE_ENGINE,
  judge: ({ state, medal }) => ({ reached: state.wave, medal }),
  plan,
  Hud,
};
