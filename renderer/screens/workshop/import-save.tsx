import { signal, useSignal } from '@preact/signals';
import { Copy, Download, Save } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { quote } from '../../../core/formats/problems.ts';
import { keysOf } from '../../../core/formats/text.ts';
import { STRIP_NAME_LENGTH, STRIP_USES, stripName, type ArtFolder, type StripUse } from '../../../core/strip-import.ts';
import { call } from '../../host/api.ts';
import { catalogue, themes } from '../../host/store.ts';
import { attempt } from '../../host/toasts.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { Select, TextBox } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { fileName, isWorking, refusal, strip } from './import-draft.ts';

const USES = keysOf(STRIP_USES).map((name) => ({ value: name, label: name }));

const use = signal<StripUse>('Tower');
const chosenFolder = signal<string | null>(null);

interface Saved {
  /** From the folder's theme.ini, or without a folder the whole path. */
  path: string;
  folder?: ArtFolder;
}

/** Saves the strip into a theme or mod, or as a file, and then says how to use it. */
export function SaveStrip(): JSX.Element {
  const folders = useSignal<ArtFolder[] | null>(null);
  const [isAsking, inTheWay] = [useSignal(false), useSignal('')];
  const saved = useSignal<Saved | null>(null);
  useEffect(
    () => attempt(call('listArtFolders').then((list) => (folders.value = list))),
    [themes.value, catalogue.value],
  );
  const folder = folders.value?.find(({ id }) => id === chosenFolder.value) ?? folders.value?.[0];
  const png = refusal.value === null && !isWorking.value ? strip.value?.png : undefined;

  const save = async (replace: boolean): Promise<void> => {
    if (!png || !folder) return;
    const request = { png, folder: folder.id, use: use.value, name: fileName.value, replace };
    const { path, isSaved } = await call('saveStrip', request);
    if (isSaved) saved.value = { path, folder };
    else [inTheWay.value, isAsking.value] = [path, true];
  };
  const saveAsFile = async (): Promise<void> => {
    const path = png && (await call('exportStrip', { png, name: fileName.value }));
    if (path) saved.value = { path };
  };
  const choices = (folders.value ?? []).map(({ id, name, kind }) => ({ value: id, label: `${name} (${kind})` }));
  return (
    <>
      <h3>Save</h3>
      <TextBox
        label="Name"
        maxLength={STRIP_NAME_LENGTH}
        value={fileName.value}
        onChange={(text) => (fileName.value = text)}
      />
      <Select label="For a" value={use.value} choices={USES} onChange={(name) => (use.value = name)} />
      {folder && (
        <Select label="Into" value={folder.id} choices={choices} onChange={(id) => (chosenFolder.value = id)} />
      )}
      {folders.value?.length === 0 && <p class="aside">Start a theme or a mod, and you can save straight into it.</p>}
      <div class="row">
        <Button class="primary" disabled={!png || !folder} onPress={() => attempt(save(false))}>
          <Save /> Save
        </Button>
        <Button disabled={!png} onPress={() => attempt(saveAsFile())}>
          <Download /> Save as a file
        </Button>
      </div>
      <Confirm asking={isAsking} title="Replace the picture?" action="Replace" onConfirm={() => attempt(save(true))}>
        {quote(folder?.name ?? '')} already has {inTheWay.value}. Replace moves that one to the backups.
      </Confirm>
      {saved.value && <HowToUse {...saved.value} onClose={() => (saved.value = null)} />}
    </>
  );
}

function HowToUse({ path, folder, onClose }: Saved & { onClose: () => void }): JSX.Element {
  const { section, key } = STRIP_USES[use.value];
  const [id, unit] = [stripName(fileName.value), section.toLowerCase()];
  const isOwnSection = folder?.kind === 'mod' && key === 'ani';
  const line = `${key}=${folder ? path : path.replace(/.*[\\/]/, '')}`;
  const lines = isOwnSection ? `[${section} ${id}]\n${line}` : line;
  const example = key === 'ani' ? `${section}1` : 'TOWER4';
  return (
    <Dialog title="The strip is saved" class="strip-saved" onCancel={onClose}>
      <p class="lead">
        {folder ? `It is ${path} in ${quote(folder.name)}.` : `It is ${path}. Move it beside a theme.ini.`}{' '}
        {isOwnSection
          ? `Add these lines to theme.ini, beside its mod.ini. In units.ini, [${section} ${id}] then takes this look, and so does any ${unit} with look=${id}.`
          : `Put this in a ${unit}'s section of theme.ini, such as [${example}], in place of any ${key} line there.`}
      </p>
      <pre>{lines}</pre>
      <footer>
        <Button onPress={copyLines}>
          <Copy /> Copy
        </Button>
        <Button class="primary" autofocus onPress={onClose}>
          Close
        </Button>
      </footer>
    </Dialog>
  );
}

/** By selecting them, since the desktop window grants no permission for the clipboard. */
function copyLines(): void {
  const lines = document.querySelector('.strip-saved pre');
  if (lines) getSelection()?.selectAllChildren(lines);
  document.execCommand('copy');
}
