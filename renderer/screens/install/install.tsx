import { signal, useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { InstallItem, PendingInstall } from '../../../core/content.ts';
import { quote } from '../../../core/formats/problems.ts';
import { listOf } from '../../../core/formats/text.ts';
import type { Part } from '../../../core/formats/theme/theme.ts';
import { call } from '../../host/api.ts';
import { refreshCatalogue, refreshPendingInstalls, refreshThemes } from '../../host/connection.ts';
import { loadedCatalogue, pendingInstalls, refreshSettings, themes } from '../../host/store.ts';
import { attempt, toast } from '../../host/toasts.ts';
import { screen } from '../../menus/navigation.ts';
import { errorsIn } from '../../menus/problems.tsx';
import { chooseTheme } from '../../menus/theme-choice.ts';
import { requestedParts } from '../../menus/upload.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { counted } from '../../ui/format.ts';
import { installedMods } from '../mods/installed-mods.ts';
import { isPlayable, PlayButtons } from '../mods/play-buttons.tsx';
import { UnusedFiles } from '../mods/unused-files.tsx';
import { ItemDetails, replacementNote } from './item-details.tsx';

/** The ids of the mods that have just been installed, while the player is asked whether to play one. */
const justInstalled = signal<string[]>([]);

/** Such as "1 theme and 3 scenarios". */
function countOf(items: readonly InstallItem[]): string {
  const kinds = [...new Set(items.map(({ kind }) => kind))];
  return listOf(
    kinds.map((kind) => counted(items.filter((item) => item.kind === kind).length, kind)),
    'and',
  );
}

/** Beside a namesake, it is listed with a number. */
function listedName({ kind, name }: InstallItem, id: string | null | undefined): string {
  const variants = loadedCatalogue.value?.variants;
  const lists = { theme: themes.value, mod: variants, scenario: variants, map: variants?.[0].maps, replay: null };
  return lists[kind]?.find((listed) => listed.id === id)?.name ?? name;
}

/** `useFor` has, for each item, the select boxes that it goes into. */
async function accept(pending: PendingInstall, keepBoth: boolean, useFor: (readonly Part[])[]): Promise<void> {
  const items = [pending, ...pending.others];
  const ids = await call('installOffer', { offer: pending.id, keepBoth });
  const chooseThemes = async (): Promise<void> => {
    // A theme that was replaced may have moved the choice.
    if (items.some(({ replaces }) => replaces !== null)) await refreshSettings();
    for (const [index, id] of ids.entries())
      if (id !== null && items[index]?.theme) await chooseTheme(id, useFor[index] ?? []);
  };
  const lists = items.every(({ theme }) => theme) ? [refreshThemes()] : [refreshThemes(), refreshCatalogue()];
  await Promise.all([chooseThemes(), Promise.all(lists).finally(refreshPendingInstalls)]);
  const usable = items.filter((item) => item.usable);
  toast(
    usable.length === 1 ? `${quote(listedName(pending, ids[0]))} is installed.` : `${countOf(usable)} are installed.`,
  );
  // A game in progress is not to be left by one stray click.
  if (screen.value.name !== 'play')
    justInstalled.value = ids.flatMap((id, index) => (items[index]?.kind === 'mod' && id) || []);
}

export function InstallDialog(): JSX.Element | null {
  const [pending] = pendingInstalls.value;
  return pending ? <ConfirmInstall key={pending.id} pending={pending} /> : <OfferToPlay />;
}

function OfferToPlay(): JSX.Element | null {
  const mods = installedMods().filter((variant) => justInstalled.value.includes(variant.id) && isPlayable(variant));
  const close = (): void => void (justInstalled.value = []);
  const [first, second] = mods;
  if (!first) return null;
  return (
    <Dialog title={second ? 'Play one now?' : `Play ${quote(first.name)} now?`} onCancel={close}>
      <p class="lead">You can always find {second ? 'them' : 'it'} under Mods, on the main menu.</p>
      {second && (
        <ul class="listing">
          {mods.map((variant) => (
            <li key={variant.id} class="row wrapping" aria-label={variant.name}>
              <b>{variant.name}</b>
              <PlayButtons variant={variant} onLeave={close} />
            </li>
          ))}
        </ul>
      )}
      <footer>
        <Button onPress={close}>Later</Button>
        {!second && <PlayButtons variant={first} onLeave={close} />}
      </footer>
    </Dialog>
  );
}

function titleOf(first: InstallItem, items: readonly InstallItem[]): string {
  const usable = items.filter((item) => item.usable);
  if (usable.length > 1) return `Install ${countOf(usable)}?`;
  if (first.usable) return `Install the ${first.kind} ${quote(first.name)}?`;
  return items.length > 1 ? 'Nothing in it can be installed' : `${quote(first.name)} cannot be installed`;
}

function refusalOf({ kind, problems }: InstallItem): string {
  const [error] = errorsIn(problems);
  return kind === 'mod' && error && error.line > 0
    ? 'One of its files has a mistake, which Details shows with its line.'
    : 'It is damaged, or is nothing that Redoubt can use.';
}

function ConfirmInstall({ pending }: { pending: PendingInstall }): JSX.Element {
  const { usable, unused, others } = pending;
  const items: InstallItem[] = [pending, ...others];
  const replacing = items.filter((item) => item.replaces !== null);
  const isReplacing = replacing.length > 0;
  const busy = useSignal(false);
  const asked = requestedParts.get(pending.id);
  // Of several themes, only the first is put to use unasked.
  const firstTheme = items.find(({ theme }) => theme);
  const useFor = useSignal<(readonly Part[])[]>(
    items.map((item) =>
      item === firstTheme ? (item.theme?.provides.filter((part) => part === (asked ?? part)) ?? []) : [],
    ),
  );
  const choose = (index: number, parts: readonly Part[]): void =>
    void (useFor.value = useFor.value.map((old, at) =>
      at === index ? parts : old.filter((part) => !parts.includes(part)),
    ));
  const detailsOf = (item: InstallItem, index: number): JSX.Element => (
    <ItemDetails
      item={item}
      choice={{ asked, chosen: useFor.value[index] ?? [], onChange: (parts) => choose(index, parts) }}
    />
  );
  const decline = (): void => attempt(call('declineOffer', { offer: pending.id }).finally(refreshPendingInstalls));
  const install = (keepBoth: boolean): void => {
    busy.value = true;
    attempt(accept(pending, keepBoth, useFor.value).finally(() => (busy.value = false)));
  };
  return (
    <Dialog title={titleOf(pending, items)} class="wide install" onCancel={decline}>
      {!usable && <p class="lead">{refusalOf(pending)} Nothing has been changed.</p>}
      {others.length > 0 && (
        <ul class="holdings install-summary" aria-label="It holds">
          {items.map((item, index) => (
            <li key={index} class={item.usable ? '' : 'refused'}>
              {item.name}
              {!item.usable && ' cannot be installed'}
            </li>
          ))}
        </ul>
      )}
      <div class="install-body">
        {others.length === 0
          ? detailsOf(pending, 0)
          : items.map((item, index) => (
              <section key={index} class="install-item" aria-label={item.name}>
                <h3>
                  {item.name} <small>({item.kind})</small>
                </h3>
                {!item.usable && <p class="refused">It cannot be installed. {errorsIn(item.problems)[0]?.message}</p>}
                {detailsOf(item, index)}
              </section>
            ))}
        <UnusedFiles heading="Files that are not used" files={unused} />
      </div>
      {isReplacing && (
        <div class="install-summary caution">
          {replacing.map((item, index) => (
            <p key={index}>{replacementNote(item)}</p>
          ))}
        </div>
      )}
      <footer>
        {unused.length > 0 && <p class="aside">{counted(unused.length, 'file is', 'files are')} not used.</p>}
        <Button autofocus={!usable || isReplacing} onPress={decline}>
          {usable ? 'Cancel' : 'Close'}
        </Button>
        {isReplacing && (
          <Button disabled={busy.value} onPress={() => install(true)}>
            Keep both
          </Button>
        )}
        {usable && (
          <Button class="primary" autofocus={!isReplacing} disabled={busy.value} onPress={() => install(false)}>
            {isReplacing ? 'Replace' : 'Install'}
          </Button>
        )}
      </footer>
    </Dialog>
  );
}
