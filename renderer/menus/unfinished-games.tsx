import { Play } from 'lucide-preact';
import type { JSX } from 'preact';
import { autosaves } from '../host/store.ts';
import { Button } from '../ui/button.tsx';
import { progressOf, titleOf } from './saved-games.ts';
import { openRecording } from '../screens/saves-and-replays.tsx';

/** Offers the runs of one game that were left unfinished, the newest first. */
export function UnfinishedGames({ game }: { game: string }): JSX.Element | null {
  const runs = autosaves.value.filter(
    ({ about, standing }) => about.record.game === game && standing.outcome === 'playing',
  );
  if (runs.length === 0) return null;
  return (
    <section class="unfinished" aria-label="Unfinished games">
      {runs.map((run) => (
        <Button key={run.name} class="entry" onPress={() => openRecording('autosaves', run.name)}>
          <Play />
          <b>Continue {titleOf(run.about).replace(/^[^·]*· /, '')}</b>
          <small>{progressOf(run)}</small>
        </Button>
      ))}
    </section>
  );
}
