import { signal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RecordingKind, RecordingInfo } from '../../core/api.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { UNFINISHED_AUTOSAVES } from '../../core/play/recording.ts';
import { fullTitleOf } from '../games/index.ts';
import { call } from '../host/api.ts';
import { autosaves } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/controls.tsx';
import { pickFiles } from '../menus/files.tsx';
import { uploadForInstall } from '../menus/upload.ts';
import { ItemActions } from '../menus/item-actions.tsx';
import { openRecording } from '../menus/navigation.ts';
import { Page } from '../menus/page.tsx';
import { progressOf } from '../menus/saved-games.ts';

const KINDS = [
  { value: 'saves', label: 'Saves' },
  { value: 'autosaves', label: 'Autosaves' },
  { value: 'replays', label: 'Replays' },
] as const;
const ABOUT: Record<RecordingKind, string> = {
  saves:
    'The pause menu makes a save. Loading one changes nothing, and playing on from an earlier moment counts as a rewind.',
  autosaves: `Every run saves itself. The last ${UNFINISHED_AUTOSAVES} unfinished runs of each game are kept here, and older ones under Replays.`,
  replays: 'Every game is recorded. You can take over at any moment of one.',
};
/** Each file that is listed has to be unpacked and checked, and every game leaves a replay. */
const PAGE_LENGTH = 20;
const shown = signal<RecordingKind>('saves');

function Row({ kind, item }: { kind: RecordingKind; item: RecordingInfo }): JSX.Element {
  const { name, about, storedAt } = item;
  const title = kind === 'saves' ? safeText(name) : fullTitleOf(about);
  return (
    <li class="row" aria-label={title}>
      <span>
        <b>{title}</b>
        <br />
        <small>
          {kind === 'saves' && `${fullTitleOf(about)} · `}
          {progressOf(item)} ·{' '}
          {new Date(storedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
        </small>
      </span>
      <Button onPress={() => openRecording(kind, name)}>{kind === 'replays' ? 'Watch' : 'Load'}</Button>
      <ItemActions
        name={title}
        onExport={() => call('exportRecording', { shelf: kind, name })}
        onRemove={() => call('removeRecording', { shelf: kind, name })}
      >
        Its file is deleted, which cannot be undone.
      </ItemActions>
    </li>
  );
}

function Listing({ kind }: { kind: RecordingKind }): JSX.Element {
  const [wanted, setWanted] = useState(PAGE_LENGTH);
  const [listed, setListed] = useState<{ items: RecordingInfo[]; length: number }>();
  // The autosaves are fetched anew whenever any recording changes. One extra item is asked for, to see if there are more.
  useEffect(() => {
    let isLatest = true;
    const listing = call('listRecordings', { shelf: kind, limit: wanted + 1 });
    attempt(listing.then((items) => isLatest && setListed({ items, length: wanted })));
    return () => void (isLatest = false);
  }, [kind, wanted, autosaves.value]);
  if (!listed?.items.length) return <p class="panel aside">{listed ? 'Nothing here yet.' : 'Reading…'}</p>;
  const { items, length } = listed;
  return (
    <section class="panel">
      <ul class="listing">
        {items.slice(0, length).map((item) => (
          <Row key={item.name} kind={kind} item={item} />
        ))}
      </ul>
      {items.length > length && (
        <Button onPress={() => setWanted(length + PAGE_LENGTH)}>{wanted > length ? 'Reading…' : 'Show older'}</Button>
      )}
    </section>
  );
}

export function SavesAndReplays(): JSX.Element {
  const kind = shown.value;
  return (
    <Page
      title="Saves and replays"
      tools={
        <Segments<RecordingKind>
          label="Kind"
          value={kind}
          choices={KINDS}
          onChange={(chosen) => (shown.value = chosen)}
        />
      }
    >
      <div class="row">
        <Button onPress={() => pickFiles('.redoubt', uploadForInstall)}>
          <Download /> Import a replay
        </Button>
        <p class="aside">{ABOUT[kind]}</p>
      </div>
      <Listing key={kind} kind={kind} />
    </Page>
  );
}
