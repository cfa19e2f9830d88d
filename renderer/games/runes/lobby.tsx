import { Swords } from 'lucide-preact';
import type { JSX } from 'preact';
import { charactersOf, missionsOf } from '../../../core/games/runes/config.ts';
import { describeEffects } from '../../../core/games/runes/effects.ts';
import { teamHealth } from '../../../core/games/runes/formulas.ts';
import { SLOTS, teamProblem } from '../../../core/games/runes/model.ts';
import type { Settings } from '../../../core/settings.ts';
import { changeSettings, settings } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { chosenVariant, ArcadeLobby, LobbyChoice } from '../../menus/arcade-lobby.tsx';
import { Button } from '../../ui/button.tsx';
import { Figures } from '../../ui/figures.tsx';
import { compact, plain } from '../../ui/format.ts';
import { MissionPreview } from './mission-preview.tsx';
import { chosenGame, playableGame } from './new-game.ts';
import { Face, Matchups, SkillText, TraitText } from './pictures.tsx';

const RIGHT_CLICK_STEPS = 5;
const roleOf = (slot: number): string =>
  slot === 0 ? 'Captain' : slot === SLOTS - 1 ? 'Vice-captain' : `Slot ${slot + 1}`;

export function RunesLobby(): JSX.Element | null {
  const battle = chosenGame();
  if (!battle) return null;
  const { setup, record } = battle;
  const variant = chosenVariant('runes');
  const { mission, team } = setup;
  const set = (change: Partial<Settings['runes']>): void =>
    attempt(changeSettings({ runes: { ...settings.value.runes, ...change } }));
  // The empty slot is one of the choices.
  const choices = ['', ...charactersOf(variant.config).map(({ id }) => id)];
  const step = (slot: number, by: number): void => {
    const ids = team.map((member) => member?.id ?? '');
    set({ team: ids.with(slot, choices[(choices.indexOf(ids[slot] ?? '') + by) % choices.length] ?? '') });
  };
  const missions = missionsOf(variant.config).map(({ id, name }) => ({ value: id, label: `Mission ${id}: ${name}` }));

  return (
    <ArcadeLobby
      mode="runes"
      configure={playableGame}
      title="Runes"
      record={record}
      showcase={<MissionPreview mission={mission} />}
      tools={
        <LobbyChoice label="Mission" value={mission.id} choices={missions} onChange={(id) => set({ mission: id })} />
      }
      briefing={{
        heading: 'One stone, and the whole board moves',
        story:
          'Hold a stone and drag it: it swaps with each one that it meets. Three or more in a line are a combo. Each ' +
          'member attacks with the stones of their attribute, and hearts heal.',
        controls: 'Click a portrait for the next character; right click or Shift skips five.',
      }}
      start={{
        label: 'To battle',
        icon: Swords,
        note: `Team health ${plain(teamHealth(setup))}`,
        refusal: teamProblem(team),
      }}
    >
      <div class="team panel">
        {team.map((member, slot) => (
          <section
            key={slot}
            title={member && mission.figures ? `As captain: ${describeEffects(member.trait.effects)}` : undefined}
          >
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
                <Figures
                  compact
                  figures={{
                    Attack: compact(member.attack),
                    Health: compact(member.health),
                    Recovery: compact(member.recovery),
                  }}
                />
                <SkillText character={member} />
              </>
            )}
          </section>
        ))}
        <footer>
          {team[0] && mission.figures && <TraitText character={team[0]} />}
          <Matchups />
        </footer>
      </div>
    </ArcadeLobby>
  );
}
