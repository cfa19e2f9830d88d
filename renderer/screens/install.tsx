import { signal, useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Offer } from '../../core/content.ts';
import { quote } from '../../core/formats/problems.ts';
import { listOf } from '../../core/formats/text.ts';
import type { Part } from '../../core/formats/theme/theme.ts';
import { Board } from '../games/defence/board.tsx';
import { call, Refused, upload } from '../host/api.ts';
import { refreshCatalogue, refreshOffers, refreshThemes } from '../host/connection.ts';
import { offers } from '../host/store.ts';
import { attempt, toast } from '../host/toasts.ts';
import { ThemeParade, useSkin } from '../theme/parade.tsx';
import { Button } from '../ui/button.tsx';
import { Dialog } from '../ui/dialog.tsx';
import { ProblemList } from './problems.tsx';
import { chooseTheme, PART_NAMES } from './theme-choice.ts';

const checking = signal(0);
/** The select box that an offer came from. Without one, a new theme is chosen for all that it provides. */
const askedFor = new Map<number, Part>();

/** Has the files checked. Each ZIP is offered on its own, and each map with the pictures that came with it. */
export async function offerFiles(files: readonly File[], part?: Part): Promise<void> {
  const pictures = files.filter(({ name }) => /\.(jpe?g|png|bmp)$/i.test(name));
  const mains = files.filter((file) => !pictures.includes(file));
  if (mains.length === 0 && pictures.length > 0)
    throw new Refused('A picture is installed together with its .map file; drop both at once.');
  checking.value++;
  try {
    for (const file of mains) {
      const { id } = await upload(/\.map$/i.test(file.name) ? [file, ...pictures] : [file]);
      if (part) askedFor.set(id, part);
      await refreshOffers();
    }
  } finally {
    checking.value--;
  }
}

/** Takes files that are dropped anywhere on the window. */
export function DropZone(): JSX.Element | null {
  const isOver = useSignal(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      isOver.value = event.type === 'dragover';
      if (event.type === 'drop') attempt(offerFiles([...event.dataTransfer.files]));
    };
    for (const type of ['dragover', 'dragleave', 'drop'] as const)
      addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  if (!isOver.value && checking.value === 0) return null;
  return (
    <div class="drop-zone" role="status">
      <Download />
      {isOver.value ? 'Drop a theme, a scenario, a replay, or a map with its picture' : 'Checking…'}
    </div>
  );
}

async function accept(offer: Offer): Promise<void> {
  const id = await call('acceptOffer', { offer: offer.id });
  const provides = offer.theme?.provides ?? [];
  const asked = askedFor.get(offer.id);
  await Promise.all([refreshOffers(), refreshThemes(), refreshCatalogue()]);
  if (offer.theme) await chooseTheme(id, asked && provides.includes(asked) ? [asked] : provides);
  toast(`${quote(offer.name)} is installed.`);
}

export function InstallDialog(): JSX.Element | null {
  const [offer] = offers.value;
  return offer ? <OfferDialog key={offer.id} offer={offer} /> : null;
}

function OfferDialog({ offer }: { offer: Offer }): JSX.Element {
  const { kind, name, theme, map, problems, usable, replaces } = offer;
  const preview = useSkin(theme?.looks);
  const busy = useSignal(false);
  const decline = (): void => attempt(call('declineOffer', { offer: offer.id }).finally(refreshOffers));
  const install = (): void => {
    busy.value = true;
    attempt(accept(offer).finally(() => (busy.value = false)));
  };
  const parts = theme?.provides.map((part) => PART_NAMES[part].toLowerCase()) ?? [];
  return (
    <Dialog
      title={usable ? `Install the ${kind} ${quote(name)}?` : `${quote(name)} cannot be installed`}
      class="wide offer"
      onCancel={decline}
    >
      {theme && (
        <p class="lead">
          By {theme.author ?? 'an unnamed author'}. It provides {listOf(parts, 'and') || 'nothing'}.
        </p>
      )}
      {offer.description && <p class="lead">{offer.description}</p>}
      {!usable && <p class="lead">Nothing has been changed.</p>}
      {theme && <ThemeParade skin={preview} parts={theme.provides} />}
      {map && <Board map={map.map} background={map.background} />}
      {problems.length > 0 && <ProblemList problems={problems} />}
      {usable && replaces !== null && (
        <p class="caution">
          A {kind} called {quote(replaces)} is already installed. Replace it?
        </p>
      )}
      <footer>
        <Button autofocus={!usable || replaces !== null} onPress={decline}>
          {usable ? 'Cancel' : 'Close'}
        </Button>
        {usable && (
          <Button class="primary" autofocus={replaces === null} disabled={busy.value} onPress={install}>
            {replaces === null ? 'Install' : 'Replace'}
          </Button>
        )}
      </footer>
    </Dialog>
  );
}
