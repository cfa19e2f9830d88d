import { signal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RecordingKind, RecordingInfo } from '../../core/api.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { IMPORTED_PREFIX } from '../../core/play/recording.ts';
import { UNFINISHED_AUTOSAVES } from '../../core/play/recording.ts';
import { badgeOf, fullTitleOf } from '../games/index.ts';
import { call } from '../host/api.ts';
import { autosaves } from '../host/store.ts';
import { attempt } from '../host/toasts.ts';
import chest from '../ui/art/chest.svg';
import { Badge } from '../ui/badge.tsx';
import { Button } from '../ui/button.tsx';
import { Segments } from '../ui/controls.tsx';
import { pickFiles } from '../menus/files.tsx';
import { uploadForInstall } from '../menus/upload.ts';
import { ItemActions } from '../menus/item-actions.tsx';
import { openRecording } from '../menus/navigation.ts';
import { Page } from '../menus/page.tsx';
import { beyondName, progressOf } from '../menus/saved-games.ts';

const KINDS = [
  { value: 'saves', label: 'Saves' },
  { value: 'autosaves', label: 'Autosaves' },
  { value: 'replays', label: 'Replays' },
] as const;
const ABOUT: Record<RecordingKind, string> = {
  saves:
    'The pause menu makes a save. It stays as it is when you load it and play on. If that run had already gone further, this counts as a rewind.',
  autosaves: `Every run saves itself. The last ${UNFINISHED_AUTOSAVES} unfinished runs of each game or mod are kept here, and the latest finished one, so that a win can be played on. Older runs are under Replays.`,
  replays: 'Every game is recorded. You can take over at any moment of one.',
};
const WHEN_EMPTY: Record<RecordingKind, { heading: string; advice: string }> = {
  saves: { heading: 'No saves yet', advice: 'In any game, press Esc and choose Save.' },
  autosaves: { heading: 'No unfinished games', advice: 'Leave a game at any moment, and it will wait for you here.' },
  replays: { heading: 'No replays yet', advice: 'Play a game, or import one that a friend has played.' },
};
/** Each file that is listed has to be unpacked and checked, and every game leaves a replay. */
const PAGE_LENGTH = 20;
const shown = signal<RecordingKind>('saves');

function Row({ kind, item }: { kind: RecordingKind; item: RecordingInfo }): JSX.Element {
  const { name, about, storedAt } = item;
  const title = kind === 'saves' ? safeText(name) : fullTitleOf(about);
  const badge = badgeOf(about.record.game);
  return (
    <li class="row" aria-label={title}>
      {badge && <Badge picture={badge} />}
      <span>
        <b>{title}</b>
        <br />
        <small>
          {kind === 'saves' ? beyondName(title, `${fullTitleOf(about)} · ${progressOf(item)}`) : progressOf(item)} ·{' '}
          {kind === 'replays' && name.startsWith(IMPORTED_PREFIX) && 'imported on '}
          {new Date(storedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' })}
        </small>
      </span>
      <Button onPress={() => openRecording(kind, name)}>{kind === 'replays' ? 'Watch' : 'Load'}</Button>
      <ItemActions
        name={title}
        onExport={() => call('exportRecording', { shelf: kind, name })}
        onRemove={() => call('removeRecording', { shelf: kind, name })}
      >
        It is deleted for good.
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
  if (!listed) return <p class="empty">Reading…</p>;
  const { items, length } = listed;
  if (items.length === 0)
    return (
      <div class="empty">
        <img src={chest} alt="" draggable={false} />
        <h2>{WHEN_EMPTY[kind].heading}</h2>
        <p>{WHEN_EMPTY[kind].advice}</p>
      </div>
    );
  return (
    <div>
      <ul class="listing">
        {items.slice(0, length).map((item) => (
          <Row key={item.name} kind={kind} item={item} />
        ))}
      </ul>
      {items.length > length && (
        <Button onPress={() => setWanted(length + PAGE_LENGTH)}>{wanted > length ? 'Reading…' : 'Show older'}</Button>
      )}
    </div>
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
      <section class="panel parchment ledger">
        <header class="row">
          <p class="aside">{ABOUT[kind]}</p>
          <Button onPress={() => pickFiles('.redoubt', uploadForInstall)}>
            <Download /> Import a replay
          </Button>
        </header>
        <Listing key={kind} kind={kind} />
      </section>
    </Page>
  );
}
