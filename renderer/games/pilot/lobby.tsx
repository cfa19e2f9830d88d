import { Rocket } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ConfigName } from '../../../core/config.ts';
import { budgetLeft, fitted, modulesOf, pilotSetup, SLOTS } from '../../../core/games/pilot/model.ts';
import type { Pilot } from '../../../core/games/pilot/pilot.ts';
import { changeSettings, settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { chosenVariant, ArcadeLobby, recordKeyOf } from '../../menus/arcade-lobby.tsx';
import { playedMod } from '../../menus/played-mod.ts';
import type { NewGame } from '../../session/create-session.ts';
import { Button } from '../../ui/button.tsx';
import { counted, percent, plain } from '../../ui/format.ts';
import { keyFor, keyLabel, steeringKeys } from '../../ui/hotkeys.ts';
import { Price } from '../../ui/price.tsx';
import { firepowerOf, Hangar } from './hangar.tsx';
import { STEERING } from './keys.ts';
import { ModulePicture } from './module-picture.tsx';

const CONFIG_FILES: ConfigName[] = ['pilotShip', 'pilotAliens'];

function chosenGame(): NewGame<Pilot> {
  return {
    setup: pilotSetup(chosenVariant('pilot').config, settings.value.loadout, 0),
    title: 'Pilot',
    record: recordKeyOf('pilot', '', CONFIG_FILES),
    mod: playedMod(chosenVariant('pilot')),
  };
}

function playableGame(): NewGame<Pilot> | undefined {
  const newGame = chosenGame();
  return budgetLeft(newGame.setup) >= 0 ? newGame : undefined;
}

export function controlsText(): string {
  return `${steeringKeys(STEERING)} accelerate, ${keyLabel(keyFor('pilotStabilise'))} stabilises, and ${keyLabel(keyFor('pilotFire'))} fires.`;
}

export function PilotLobby(): JSX.Element {
  const { setup, record } = chosenGame();
  const { loadout } = settings.value;
  const { drive, hull, weapon } = modulesOf(chosenVariant('pilot').config);
  const offers: Record<keyof typeof loadout, { id: string; name: string; cost: number; about: string }[]> = {
    drive: drive.map((each) => ({ ...each, about: `Top speed ${each.maxSpeedX}\nAcceleration ${each.accelerationX}` })),
    hull: hull.map((each) => ({
      ...each,
      about: `Health ${plain(setup.frame.health + each.health)}\nAgility ${percent(each.agility)}`,
    })),
    weapon: weapon.map((each) => ({ ...each, about: `Firepower ${firepowerOf(each)}\nRange ${each.range}` })),
  };
  const [left, budget] = [budgetLeft(setup), `the budget of ${plain(setup.frame.budget)}`];
  return (
    <ArcadeLobby
      mode="pilot"
      configure={playableGame}
      title="Pilot"
      record={record}
      showcase={<Hangar setup={setup} />}
      briefing={{
        heading: 'Take the fight to the hive',
        story:
          'We have held the roads long enough. The creeps come from high orbit, and yours is the one ship that we ' +
          `could finish. Climb through ${counted(setup.waves.length, 'wave')} and destroy their queen. Nothing slows ` +
          'you up there, so every push needs a push back.',
        controls: `${controlsText()} On a gamepad: the left stick, B and A.`,
      }}
      start={{
        label: 'Launch',
        icon: Rocket,
        note: `${plain(left)} left of ${budget}`,
        refusal: left < 0 ? `${plain(-left)} over ${budget}` : null,
      }}
    >
      {SLOTS.map((slot) => (
        <section key={slot} class="lobby-cards" aria-label={slot}>
          <h3>{slot}</h3>
          {offers[slot].map((offer) => (
            <Button
              key={offer.id}
              class="module"
              pressed={offer.id === fitted(offers[slot], loadout[slot]).id}
              onPress={() => attempt(changeSettings({ loadout: { ...loadout, [slot]: offer.id } }))}
            >
              <ModulePicture setup={{ ...setup, [slot]: offer }} slot={slot} />
              <b>{offer.name}</b>
              <small>{offer.about}</small>
              <Price amount={offer.cost} />
            </Button>
          ))}
        </section>
      ))}
    </ArcadeLobby>
  );
}
