import { useSignal, type Signal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { PendingInstall } from '../../core/content.ts';
import { quote } from '../../core/formats/problems.ts';
import { listOf } from '../../core/formats/text.ts';
import type { Part } from '../../core/formats/theme/theme.ts';
import { BoardFrame } from '../games/defence/board-frame.tsx';
import { call } from '../host/api.ts';
import { refreshCatalogue, refreshPendingInstalls, refreshThemes } from '../host/connection.ts';
import { pendingInstalls, refreshSettings } from '../host/store.ts';
import { attempt, toast } from '../host/toasts.ts';
import { ThemePreview, useSkin } from '../ui/theme-preview.tsx';
import { Button } from '../ui/button.tsx';
import { Switch } from '../ui/controls.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ProblemDetails } from '../menus/problems.tsx';
import { chooseTheme, PART_NAMES } from '../menus/theme-choice.ts';
import { dropTarget, requestedParts, uploadForInstall, uploadsInProgress } from '../menus/upload.ts';

/** Takes files that are dropped anywhere on the window. */
export function DropZone(): JSX.Element | null {
  const isOver = useSignal(false);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      isOver.value = event.type === 'dragover';
      if (event.type === 'drop')
        attempt(dropTarget.value?.take(event.dataTransfer) ?? uploadForInstall([...event.dataTransfer.files]));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  if (!isOver.value && uploadsInProgress.value === 0) return null;
  return (
    <div class="drop-zone" role="status">
      <Download />
      {isOver.value
        ? (dropTarget.value?.invitation ?? 'Drop a theme, a scenario, a replay, or a map with its picture')
        : 'Checking…'}
    </div>
  );
}

async function accept(pending: PendingInstall, keepBoth: boolean, useFor: readonly Part[]): Promise<void> {
  const id = await call('acceptOffer', { offer: pending.id, keepBoth });
  await Promise.all([refreshPendingInstalls(), refreshThemes(), refreshCatalogue(), refreshSettings()]);
  if (pending.theme) await chooseTheme(id, useFor);
  toast(`${quote(pending.name)} is installed.`);
}

/** What Replace does to the installed item of the same name. */
function replacementNote({ kind, replaces, replacesSource }: PendingInstall): string {
  const fate = {
    builtIn: 'plays this one in its place, until you remove it',
    file: 'moves it to the backups',
    folder: 'moves its folder, with any work in it, to the backups',
  }[replacesSource ?? 'file'];
  const choice = kind === 'theme' ? ', and uses the new one wherever it was chosen' : '';
  return `A ${kind} called ${quote(replaces ?? '')} is already installed. Replace ${fate}${choice}. Keep both leaves it as it is.`;
}

/** Which select boxes the theme goes into. */
function PartSwitches({ pending, chosen }: { pending: PendingInstall; chosen: Signal<readonly Part[]> }): JSX.Element {
  const [provides, asked] = [pending.theme?.provides ?? [], requestedParts.get(pending.id)];
  const set = (part: Part, isOn: boolean): void =>
    void (chosen.value = provides.filter((other) => (other === part ? isOn : chosen.value.includes(other))));
  return (
    <>
      {asked && !provides.includes(asked) && (
        <p class="caution">
          This theme has no {PART_NAMES[asked].toLowerCase()}, so {PART_NAMES[asked]} stays as it is. Do you want to use
          it for something else?
        </p>
      )}
      <div class="row" role="group" aria-label="Use it for">
        {provides.length > 0 && <b>Use it for</b>}
        {provides.map((part) => (
          <Switch
            key={part}
            label={PART_NAMES[part]}
            value={chosen.value.includes(part)}
            onChange={(isOn) => set(part, isOn)}
          />
        ))}
      </div>
    </>
  );
}

export function InstallDialog(): JSX.Element | null {
  const [pending] = pendingInstalls.value;
  return pending ? <ConfirmInstall key={pending.id} pending={pending} /> : null;
}

function ConfirmInstall({ pending }: { pending: PendingInstall }): JSX.Element {
  const { kind, name, theme, map, problems, usable, replaces } = pending;
  const preview = useSkin(theme?.looks);
  const busy = useSignal(false);
  const decline = (): void => attempt(call('declineOffer', { offer: pending.id }).finally(refreshPendingInstalls));
  const asked = requestedParts.get(pending.id);
  const useFor = useSignal<readonly Part[]>(theme?.provides.filter((part) => part === (asked ?? part)) ?? []);
  const install = (keepBoth: boolean): void => {
    busy.value = true;
    attempt(accept(pending, keepBoth, useFor.value).finally(() => (busy.value = false)));
  };
  const parts = theme?.provides.map((part) => PART_NAMES[part].toLowerCase()) ?? [];
  return (
    <Dialog
      title={usable ? `Install the ${kind} ${quote(name)}?` : `${quote(name)} cannot be installed`}
      class="wide install"
      onCancel={decline}
    >
      {theme && (
        <p class="lead">
          By {theme.author ?? 'an unnamed author'}. It provides {listOf(parts, 'and') || 'nothing'}.
        </p>
      )}
      {pending.description && <p class="lead">{pending.description}</p>}
      {!usable && <p class="lead">It is damaged, or is nothing that Redoubt can use. Nothing has been changed.</p>}
      {theme && <ThemePreview skin={preview} parts={theme.provides} />}
      {map && <BoardFrame map={map.map} background={map.background} />}
      {problems.length > 0 && (
        <ProblemDetails summary={usable ? 'Notes for its author' : 'Details'} problems={problems} />
      )}
      {usable && theme && <PartSwitches pending={pending} chosen={useFor} />}
      {usable && replaces !== null && <p class="caution">{replacementNote(pending)}</p>}
      <footer>
        <Button autofocus={!usable || replaces !== null} onPress={decline}>
          {usable ? 'Cancel' : 'Close'}
        </Button>
        {usable && replaces !== null && (
          <Button disabled={busy.value} onPress={() => install(true)}>
            Keep both
          </Button>
        )}
        {usable && (
          <Button class="primary" autofocus={replaces === null} disabled={busy.value} onPress={() => install(false)}>
            {replaces === null ? 'Install' : 'Replace'}
          </Button>
        )}
      </footer>
    </Dialog>
  );
}
