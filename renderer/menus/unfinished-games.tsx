import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { autosaves } from '../host/store.ts';
import { Button } from '../ui/button.tsx';
import { openRecording } from './navigation.ts';
import { progressOf, titleOf, type Subtitle } from './saved-games.ts';

/** Offers the games of one mode that were left unfinished, the newest first. */
export function UnfinishedGames({ mode, subtitle }: { mode: string; subtitle?: Subtitle }): JSX.Element | null {
  const saves = autosaves.value.filter(
    ({ about, standing }) => about.record.game === mode && !about.mod?.mission && standing.outcome === 'playing',
  );
  if (saves.length === 0) return null;
  return (
    <section class="unfinished" aria-label="Unfinished games">
      {saves.map((save) => (
        <Button key={save.name} class="entry" onPress={() => openRecording('autosaves', save.name)}>
          <Play />
          <b>Continue {titleOf(save.about, subtitle).replace(/^[^·]*· /, '')}</b>
          <small>{progressOf(save)}</small>
        </Button>
      ))}
    </section>
  );
}
