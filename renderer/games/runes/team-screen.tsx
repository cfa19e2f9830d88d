import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { charactersOf, missionsOf } from '../../../core/games/runes/config.ts';
import { teamHealth } from '../../../core/games/runes/formulas.ts';
import { SLOTS, teamRefusal } from '../../../core/games/runes/model.ts';

import type { Settings } from '../../../core/settings.ts';
import { changeSettings, settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { chosenVariant, ScenarioAndRecords } from '../../play/arcade.tsx';
import { go } from '../../screens/navigation.ts';
import { Page } from '../../screens/page.tsx';
import { Button } from '../../ui/button.tsx';
import { Segments } from '../../ui/controls.tsx';
import { plain } from '../../ui/format.ts';

import { chosenBattle, READS } from './launch.ts';
import { Face, PowerText } from './pictures.tsx';

const RIGHT_CLICK_STEPS = 5;
const roleOf = (slot: number): string =>
  slot === 0 ? 'Captain' : slot === SLOTS - 1 ? 'Vice-captain' : `Slot ${slot + 1}`;

export function TeamScreen(): JSX.Element | null {
  const battle = chosenBattle(0);
  if (!battle) return null;
  const { setup, record } = battle;
  const variant = chosenVariant(READS);
  const { mission, team } = setup;
  const set = (change: Partial<Settings['runes']>): void =>
    attempt(changeSettings({ runes: { ...settings.value.runes, ...change } }));
  // The empty slot is one of the choices.
  const choices = ['', ...charactersOf(variant.config).map(({ id }) => id)];
  const step = (slot: number, by: number): void => {
    const ids = team.map((member) => member?.id ?? '');
    set({ team: ids.with(slot, choices[(choices.indexOf(ids[slot] ?? '') + by) % choices.length] ?? '') });
  };
  const refusal = teamRefusal(team);
  const missions = missionsOf(variant.config).map(({ id, name }) => ({ value: id, label: `Mission ${id}: ${name}` }));

  return (
    <Page
      title="Runes"
      tools={<Segments label="Mission" value={mission.id} choices={missions} onChange={(id) => set({ mission: id })} />}
    >
      <div class="row">
        <Button class="primary" disabled={refusal !== null} onPress={() => go({ name: 'arcade', game: 'runes' })}>
          <Swords /> To battle
        </Button>
        <p class="aside">
          {refusal ? <b>{refusal}.</b> : `Team health ${plain(teamHealth(setup))}.`} Click a slot for the next
          character; right click or Shift skips five.
        </p>
        <ScenarioAndRecords reads={READS} record={record} />
      </div>
      <div class="team">
        {team.map((member, slot) => (
          <section key={slot}>
            <h3>{roleOf(slot)}</h3>
            <Button
              label={`${roleOf(slot)}: ${member?.name ?? 'empty'}`}
              onPress={({ shiftKey }) => step(slot, shiftKey ? RIGHT_CLICK_STEPS : 1)}
              onRightClick={() => step(slot, RIGHT_CLICK_STEPS)}
            >
              {member ? <Face character={member} /> : <span class="face">+</span>}
              <b>{member?.name ?? 'Empty'}</b>
            </Button>
            {member && mission.figures && (
              <>
                <small>
                  {plain(member.attack)} attack · {plain(member.health)} health · {plain(member.recovery)} recovery
                </small>
                <PowerText title={`Every ${member.cooldown} turns`} power={member.skill} />
                <div class={slot === 0 ? 'in-force' : 'dormant'}>
                  <PowerText title="As captain" power={member.trait} />
                </div>
              </>
            )}
          </section>
        ))}
      </div>
      {!mission.figures && (
        <p class="panel">
          Hold a stone and drag it about the board; it swaps with each one that it meets. Three or more in a line are a
          combo, and each member attacks with the stones of their attribute. Hearts heal. Water beats fire, fire beats
          earth, earth beats water, and light and dark beat each other.
        </p>
      )}
    </Page>
  );
}
