import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { messageOf } from '../../../../core/formats/problems.ts';
import { MODES } from '../../../../core/games/defence/modes.ts';
import { modChoices } from '../../../menus/mod-choice.ts';
import type { Visit } from '../../../session/visit.ts';
import { Button } from '../../../ui/button.tsx';
import { LabelledChoice, Segments, Select, type Choice } from '../../../ui/controls.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { BoardFrame } from '../board-frame.tsx';
import { DifficultyChoice } from '../difficulty-choice.tsx';
import { ComputerLevelChoice, SendingChoice } from '../lineup-choice.tsx';
import { FIRST_CHOICES, offerFor, optionsFor, type GameChoices } from './game-choices.ts';

const GAMES: Choice<GameChoices['game']>[] = [
  { value: 'wars', label: MODES.wars.title },
  { value: 'classic', label: `Co-op ${MODES.classic.title}` },
  { value: 'survivor', label: `Co-op ${MODES.survivor.title}` },
  { value: 'mission', label: 'Co-op mission' },
];
const PLAYERS = [2, 3, 4].map((value) => ({ value, label: `${value} players` }));

/** What this player last put up. Their next room opens with it. */
const lastChoices = signal(FIRST_CHOICES);

/** Makes it the room's game. Returns why not, if it cannot be. */
export function putUp({ client }: Visit, choices = lastChoices.peek()): string | undefined {
  try {
    client.putUp(offerFor(choices));
  } catch (error) {
    return messageOf(error);
  }
  lastChoices.value = choices;
  return undefined;
}

/** Where a room's owner chooses its game. Nothing changes for the others until it is confirmed. */
export function GameDialog({ visit, onClose }: { visit: Visit; onClose: () => void }): JSX.Element {
  const draft = useSignal(lastChoices.peek());
  const refusal = useSignal<string | undefined>(undefined);
  const choices = draft.value;
  const { mods, mod, hasDifficulty, places, place } = optionsFor(choices);
  const isWar = choices.game === 'wars';
  const set = (change: Partial<GameChoices>): void => {
    draft.value = { ...choices, ...change };
    refusal.value = undefined;
  };
  const confirm = (): void => {
    refusal.value = putUp(visit, choices);
    if (refusal.value === undefined) onClose();
  };
  return (
    <Dialog title="Choose the game" class="game-dialog" onCancel={onClose}>
      <Segments<GameChoices['game']>
        label="Game"
        value={choices.game}
        choices={GAMES}
        onChange={(game) => set({ game, place: '' })}
      />
      <div class="game-options">
        <section class="panel parchment" aria-label="Choices">
          {isWar && <SendingChoice value={choices.sending} onChange={(sending) => set({ sending })} />}
          {!(isWar && choices.sending === 'team') && (
            <LabelledChoice<number>
              label="Players"
              value={choices.players}
              choices={PLAYERS}
              meaning={
                isWar
                  ? 'Each defends a copy of the map.'
                  : 'All defend one board, each with their own money and towers.'
              }
              onChange={(players) => set({ players })}
            />
          )}
          {isWar && <ComputerLevelChoice value={choices.level} onChange={(level) => set({ level })} />}
          {hasDifficulty && (
            <DifficultyChoice value={choices.difficulty} onChange={(difficulty) => set({ difficulty })} />
          )}
          {mod && mods.length > 1 && (
            <Select label="Mod" value={mod.id} choices={modChoices(mods)} onChange={(id) => set({ mod: id })} />
          )}
          {choices.game === 'mission' && (
            <p class="aside">
              These are the missions that you have unlocked. They are played without perks, and earn no stars.
            </p>
          )}
        </section>
        <div class="cards" role="group" aria-label={choices.game === 'mission' ? 'Mission' : 'Map'}>
          {places.map(({ id, name, map }) => (
            <Button key={id} class="card" pressed={id === place?.id} onPress={() => set({ place: id })}>
              <BoardFrame map={map.map} background={map.background} />
              <span class="row">
                <b>{name}</b>
              </span>
            </Button>
          ))}
        </div>
      </div>
      <footer>
        {refusal.value && (
          <p class="trouble" role="alert">
            {refusal.value}
          </p>
        )}
        <Button onPress={onClose}>Cancel</Button>
        <Button class="primary" disabled={!visit.isOnline.value} onPress={confirm}>
          Choose this game
        </Button>
      </footer>
    </Dialog>
  );
}
