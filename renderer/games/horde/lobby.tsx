import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import type { ConfigName } from '../../../core/config.ts';
import type { Horde } from '../../../core/games/horde/horde.ts';
import { hordeSetup, STATS, WEAPONS } from '../../../core/games/horde/model.ts';
import { chosenVariant, ArcadeLobby, recordKeyOf } from '../../menus/arcade-lobby.tsx';
import { playedMod } from '../../menus/played-mod.ts';
import type { NewGame } from '../../session/create-session.ts';
import { counted } from '../../ui/format.ts';
import { steeringKeys } from '../../ui/hotkeys.ts';
import { POWERUP_WORDS } from './powerups.ts';
import { EMBLEMS } from './emblems.ts';
import { STEERING } from './keys.ts';
import { LastStand } from './last-stand.tsx';

const CONFIG_FILES: ConfigName[] = ['horde', 'hordeEnemies'];

function chosenGame(): NewGame<Horde> {
  return {
    setup: hordeSetup(chosenVariant('horde').config, 0),
    title: 'Horde',
    record: recordKeyOf('horde', '', CONFIG_FILES),
    mod: playedMod(chosenVariant('horde')),
  };
}

export function controlsText(): string {
  return `Move with ${steeringKeys(STEERING)}, and aim with the mouse.`;
}

export function HordeLobby(): JSX.Element {
  const { setup, record } = chosenGame();
  return (
    <ArcadeLobby
      mode="horde"
      configure={chosenGame}
      title="Horde"
      record={record}
      showcase={<LastStand setup={setup} />}
      briefing={{
        heading: 'You, a small dragon, and no end of them',
        story:
          `They come for ${counted(setup.rules.WAVES.length, 'second')} at a time, and each wave is worse. Your sword ` +
          'swings by itself. Gather the orbs that they leave: every level brings a powerup, and makes your dragon stronger.',
        controls: `${controlsText()} On a gamepad: the left stick and the right.`,
      }}
      start={{ label: 'Face them', icon: Swords }}
    >
      {Object.entries({ Weapons: WEAPONS, Powers: STATS }).map(([title, powerups]) => (
        <section key={title} class={`lobby-cards armoury ${title.toLowerCase()}`}>
          <h3>{title} to win</h3>
          {powerups
            .filter((powerup) => setup.rules[powerup].maxLevel > 0)
            .map((powerup) => {
              const { name, about } = POWERUP_WORDS[powerup];
              const { picture, tone } = EMBLEMS[powerup];
              return (
                <p key={powerup} style={{ '--tone': tone }}>
                  <img src={picture} alt="" />
                  <b>{name}</b>
                  <small>{about}</small>
                </p>
              );
            })}
        </section>
      ))}
    </ArcadeLobby>
  );
}
