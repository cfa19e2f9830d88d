import type { JSX } from 'preact';
import type { Enemy, Mission } from '../../../core/games/runes/model.ts';
import { ownPicture } from '../../theme/arcade-pictures.ts';
import { skin } from '../../theme/skin.ts';
import { Picture } from '../../ui/portrait.tsx';
import { counted, plain } from '../../ui/format.ts';
import { Matchups, RuneIcon } from './pictures.tsx';

export function abilitiesOf({ attack, weathers, burns, trace, comboShield }: Enemy): string[] {
  return [
    weathers > 0 && `Weathers ${counted(weathers, 'stone')} a turn`,
    burns.length > 0 && `Burns ${counted(burns.length, 'cell')}`,
    trace && 'Your trail burns',
    comboShield > 0 && `Hurt only by ${comboShield} combos or more`,
    comboShield > 1 && `Its hit is ${plain(attack)} × each combo short of ${comboShield}`,
  ].filter((ability) => ability !== false);
}

function attackOf({ attack, countdown, firstCountdown, comboShield }: Enemy): string {
  const first = firstCountdown === 0 ? 'on arrival' : `after ${counted(firstCountdown, 'turn')}`;
  const every = `every ${countdown === 1 ? 'turn' : counted(countdown, 'turn')}`;
  const damage = comboShield > 1 ? `${plain(attack)} to ${plain(attack * comboShield)}` : plain(attack);
  return `Hits for ${damage} ${firstCountdown === countdown ? every : `${first}, then ${every}`}`;
}

export function LevelDetails({ mission, current }: { mission: Mission; current: number }): JSX.Element {
  return (
    <div class="listing levels">
      {mission.levels.map((enemies, level) => (
        <section key={level} class="details" aria-label={`Level ${level + 1}`}>
          <h3 class={level === current ? 'caution' : ''}>Level {level + 1}</h3>
          {enemies.map((enemy, index) => (
            <header key={index}>
              <Picture layers={[ownPicture('RUNES', enemy.look) ?? skin.value.sections[enemy.look].ani]} />
              <div>
                <b class="named">
                  <RuneIcon rune={enemy.attribute} /> {skin.value.sections[enemy.look].name}
                </b>
                <p>{[`${plain(enemy.health)} health`, attackOf(enemy), ...abilitiesOf(enemy)].join('. ')}.</p>
              </div>
            </header>
          ))}
        </section>
      ))}
      <Matchups />
      <p class="aside">
        Entering a burning cell, or touching a weathered stone, costs {plain(mission.hazardCost)} health. A weathered
        stone also ends the drift.
      </p>
    </div>
  );
}
