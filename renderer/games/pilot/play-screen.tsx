import type { JSX } from 'preact';
import { fullHealth } from '../../../core/games/pilot/model.ts';
import type { Pilot } from '../../../core/games/pilot/pilot.ts';
import { ActionField, Score } from '../../menus/action-field.tsx';
import { ArcadeFrame } from '../../menus/arcade-frame.tsx';
import type { PlayScreenProps } from '../../menus/game-ui.ts';
import { GameOverDialog } from '../../menus/game-over-dialog.tsx';
import { skin } from '../../theme/skin.ts';
import { Backdrop } from '../../ui/backdrop.tsx';
import { Figures } from '../../ui/figures.tsx';
import { plain } from '../../ui/format.ts';
import { Meter } from '../../ui/meter.tsx';
import { controlsText } from './lobby.tsx';
import { PILOT_VIEW } from './view.ts';

export function PilotScreen(props: PlayScreenProps<Pilot>): JSX.Element {
  const { setup, state } = props.session.watch();
  const { ship, wave, kills, evaded, outcome, score } = state;
  const status = (
    <>
      <h2>
        Wave {wave} of {setup.waves.length}
      </h2>
      <Meter
        label="Hull"
        value={ship.health}
        max={fullHealth(setup)}
        text={`Hull ${plain(ship.health)} / ${plain(fullHealth(setup))}`}
      />
      <Score score={score} />
    </>
  );
  return (
    <ArcadeFrame {...props} status={status}>
      <Backdrop picture={skin.value.sections.PILOT.space} />
      <ActionField session={props.session} view={PILOT_VIEW}>
        <p key={wave} class="banner">
          {wave === setup.waves.length ? 'The last wave' : `Wave ${wave}`}
        </p>
        {score === 0 && !props.session.playback && <p class="field-note">{controlsText()}</p>}
      </ActionField>
      <GameOverDialog
        {...props}
        lead={outcome === 'won' ? 'The hive is broken.' : `The ship was lost in wave ${wave}.`}
      >
        <Figures
          figures={{
            Score: plain(score),
            Destroyed: plain(kills),
            Evaded: plain(evaded),
            'Hull left': plain(ship.health),
          }}
        />
      </GameOverDialog>
    </ArcadeFrame>
  );
}
