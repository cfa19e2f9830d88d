import { signal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Shelf, Shelved } from '../../core/api.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { UNFINISHED_AUTOSAVES } from '../../core/play/recording.ts';
import { call } from '../host/api.ts';
import { autosaves } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import { newRunId } from '../session/session.ts';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/controls.tsx';
import { pickFiles } from './files.tsx';
import { offerFiles } from './install.tsx';
import { ItemActions } from './item-actions.tsx';
import { go, screen } from './navigation.ts';
import { Page } from './page.tsx';
import { progressOf, runFromSave, titleOf } from './saved-games.ts';

const SHELVES = [
  { value: 'saves', label: 'Saves' },
  { value: 'autosaves', label: 'Autosaves' },
  { value: 'replays', label: 'Replays' },
] as const;
const ABOUT: Record<Shelf, string> = {
  saves:
    'The pause menu makes a save. Loading one changes nothing, and playing on from an earlier moment counts as a rewind.',
  autosaves: `Every run saves itself. The last ${UNFINISHED_AUTOSAVES} unfinished runs of each game are kept here, and older ones under Replays.`,
  replays: 'Every game is recorded. You can take over at any moment of one.',
};
/** Each file that is listed has to be unpacked and checked, and every game leaves a replay. */
const PAGE_LENGTH = 20;
const shown = signal<Shelf>('saves');

export function openShelved(shelf: Shelf, name: string): void {
  const from = screen.value;
  attempt(
    call('getRecording', { shelf, name }).then((stored) => {
      const recording = shelf === 'saves' ? runFromSave(stored, autosaves.value, newRunId()) : stored;
      go({ name: 'recorded', opening: { recording, watching: shelf === 'replays' }, from });
    }),
  );
}

function Row({ shelf, item }: { shelf: Shelf; item: Shelved }): JSX.Element {
  const { name, about, storedAt } = item;
  const title = shelf === 'saves' ? safeText(name) : titleOf(about);
  return (
    <li class="row" aria-label={title}>
      <span>
        <b>{title}</b>
        <br />
        <small>
          {shelf === 'saves' && `${titleOf(about)} · `}
          {progressOf(item)} ·{' '}
          {new Date(storedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
        </small>
      </span>
      <Button onPress={() => openShelved(shelf, name)}>{shelf === 'replays' ? 'Watch' : 'Load'}</Button>
      <ItemActions
        name={title}
        onExport={() => call('exportRecording', { shelf, name })}
        onRemove={() => call('removeRecording', { shelf, name })}
      >
        Its file is deleted, which cannot be undone.
      </ItemActions>
    </li>
  );
}

function Listing({ shelf }: { shelf: Shelf }): JSX.Element {
  const [wanted, setWanted] = useState(PAGE_LENGTH);
  const [listed, setListed] = useState<{ items: Shelved[]; length: number }>();
  // The autosaves are fetched anew whenever any shelf changes. One item too many tells that there are older ones.
  useEffect(() => {
    let isLatest = true;
    const listing = call('listRecordings', { shelf, limit: wanted + 1 });
    attempt(listing.then((items) => isLatest && setListed({ items, length: wanted })));
    return () => void (isLatest = false);
  }, [shelf, wanted, autosaves.value]);
  if (!listed?.items.length) return <p class="panel aside">{listed ? 'Nothing here yet.' : 'Reading…'}</p>;
  const { items, length } = listed;
  return (
    <section class="panel">
      <ul class="listing">
        {items.slice(0, length).map((item) => (
          <Row key={item.name} shelf={shelf} item={item} />
        ))}
      </ul>
      {items.length > length && (
        <Button onPress={() => setWanted(length + PAGE_LENGTH)}>{wanted > length ? 'Reading…' : 'Show older'}</Button>
      )}
    </section>
  );
}

export function Shelves(): JSX.Element {
  const shelf = shown.value;
  return (
    <Page
      title="Saves and replays"
      tools={
        <Segments<Shelf> label="Shelf" value={shelf} choices={SHELVES} onChange={(chosen) => (shown.value = chosen)} />
      }
    >
      <div class="row">
        <Button onPress={() => pickFiles('.redoubt', offerFiles)}>
          <Download /> Import a replay
        </Button>
        <p class="aside">{ABOUT[shelf]}</p>
      </div>
      <Listing key={shelf} shelf={shelf} />
    </Page>
  );
}
