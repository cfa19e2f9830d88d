import { Rocket } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ConfigName } from '../../../core/config.ts';
import { budgetLeft, fullHealth, modulesOf, pilotSetup, SLOTS, type Loadout } from '../../../core/games/pilot/model.ts';
import { PILOT_ENGINE, type Pilot } from '../../../core/games/pilot/pilot.ts';
import { changeSettings, settings, skin } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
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
import { percent, plain } from '../../ui/format.ts';
import { keyFor, keyLabel, steeringKeys } from '../../ui/hotkeys.ts';
import { Meter } from '../../ui/meter.tsx';
import { Price } from '../../ui/price.tsx';
import { PILOT_VIEW } from './view.ts';

const READS: ConfigName[] = ['pilotShip', 'pilotAliens'];

function chosen(seed: number): Plan<Pilot> {
  return {
    setup: pilotSetup(chosenVariant(READS).config, settings.value.loadout, seed),
    title: 'Pilot',
    record: recordKeyOf('pilot', '', READS),
  };
}

function controlsText(): string {
  return `${steeringKeys('pilot')} accelerate, ${keyLabel(keyFor('pilotStabilise'))} stabilises, and ${keyLabel(keyFor('pilotFire'))} fires.`;
}

export function PilotOpening(): JSX.Element {
  const { setup, record } = chosen(0);
  const { drive, hull, weapon } = modulesOf(chosenVariant(READS).config);
  const offers = {
    drive: drive.map((each) => ({ ...each, about: `Top speed ${each.maxSpeedX}, acceleration ${each.accelerationX}` })),
    hull: hull.map((each) => ({
      ...each,
      about: `${setup.frame.health + each.health} health, ${percent(each.agility)} agility`,
    })),
    weapon: weapon.map((each) => ({
      ...each,
      about: `${Math.round((each.damage * each.barrels) / each.cooldown)} damage a second, range ${each.range}`,
    })),
  };
  const fit = (change: Partial<Loadout>): void =>
    attempt(changeSettings({ loadout: { ...settings.value.loadout, ...change } }));
  const left = budgetLeft(setup);
  return (
    <Page title="Pilot">
      <section class="panel briefing">
        <Picture layers={[skin.value.looks.PILOT.ship]} />
        <div>
          <h2>Briefing</h2>
          <p>
            We have held the roads long enough. The creeps come from a hive in high orbit, and yours is the one ship
            that we could finish. Climb through {setup.waves.length} waves and destroy their queen. Nothing slows you up
            there, so every push needs a push back.
          </p>
          <p class="aside">{controlsText()} On a gamepad: the left stick, B and A.</p>
        </div>
      </section>
      <div class="plots">
        {SLOTS.map((slot) => (
          <section key={slot} class="modules" aria-label={slot}>
            <h3>{slot}</h3>
            {offers[slot].map(({ id, name, cost, about }) => (
              <Button key={id} class="upgrade" pressed={name === setup[slot].name} onPress={() => fit({ [slot]: id })}>
                <b class="upgrade-name">{name}</b>
                <span class="upgrade-change">{about}</span>
                <Price amount={cost} />
              </Button>
            ))}
          </section>
        ))}
      </div>
      <div class="row">
        <Button class="primary" disabled={left < 0} onPress={() => go({ name: 'arcade', game: 'pilot' })}>
          <Rocket /> Launch
        </Button>
        <p class={left < 0 ? 'caution' : 'aside'} role="status">
          {left < 0 ? `${-left} over` : `${left} left of`} the budget of {setup.frame.budget}
        </p>
        <ScenarioAndRecords reads={READS} record={record} />
      </div>
    </Page>
  );
}

function Hud(props: ArcadeProps<Pilot>): JSX.Element {
  const { setup, state, medal, score } = props.session.match.watch();
  const { ship, wave, kills, evaded, outcome } = state;
  const status = (
    <>
      <h2>
        Wave {wave} of {setup.waves.length}
      </h2>
      <Meter
        label="Hull"
        value={ship.health}
        max={fullHealth(setup)}
        text={`Hull ${ship.health} / ${fullHealth(setup)}`}
      />
      <h2 class="caution" title="Score">
        {plain(score)}
      </h2>
    </>
  );
  return (
    <ArcadeFrame {...props} status={status}>
      <ActionField session={props.session} view={PILOT_VIEW}>
        <p key={wave} class="banner">
          {wave === setup.waves.length ? 'The last wave' : `Wave ${wave}`}
        </p>
        {score === 0 && <p class="powerups">{controlsText()}</p>}
      </ActionField>
      <Ending
        {...props}
        medal={medal}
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
      </Ending>
    </ArcadeFrame>
  );
}

export const PILOT: ArcadeGame<Pilot> = {
  engine: PILOT_ENGINE,
  judge: ({ state, medal }) => ({ reached: state.wave, medal }),
  plan(seed) {
    const plan = chosen(seed);
    return budgetLeft(plan.setup) >= 0 ? plan : undefined;
  },
  Hud,
};
