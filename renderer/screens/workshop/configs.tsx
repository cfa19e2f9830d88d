import { useSignal } from '@preact/signals';
import { Download, RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { STANDARD_VARIANT } from '../../../core/content.ts';
import { call } from '../../host/api.ts';
import { catalogue, hostInfo, variantOf } from '../../host/store.ts';
import { attempt, toast } from '../../host/toasts.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { choicesOf, Select } from '../../ui/controls.tsx';
import { OpenFolderButton, pickFiles, shortPath } from '../../menus/files.tsx';
import { uploadForInstall } from '../../menus/upload.ts';
import { ProblemList } from '../../menus/problems.tsx';
import { MapList } from './map-list.tsx';

const SHIPPED = /^shipped /;

async function restoreDefaults(): Promise<void> {
  const backup = await call('restoreDefaults');
  toast(
    backup === null
      ? 'The configs were already the defaults.'
      : `The defaults are back. Your edited files are in ${backup}`,
  );
}

/** A shipped file, or one of the player's that is laid over it. */
function Layer({ file }: { file: string }): JSX.Element {
  const path = shortPath(file);
  if (path !== file) return <span class="caution">{path}</span>;
  return (
    <span>
      {path.replace(SHIPPED, '')} <small>shipped</small>
    </span>
  );
}

export function Configs(): JSX.Element {
  const { variants, problems } = catalogue.value;
  const shown = useSignal(STANDARD_VARIANT);
  const restoring = useSignal(false);
  const variant = variantOf(shown.value);
  return (
    <>
      <div class="row">
        <OpenFolderButton folder="config" />
        <Button onPress={() => pickFiles('.zip,.map,.jpg,.jpeg,.png,.bmp', uploadForInstall)}>
          <Download /> Install a map
        </Button>
        <Button disabled={hostInfo.value.safeMode} onPress={() => (restoring.value = true)}>
          <RotateCcw /> Restore defaults
        </Button>
      </div>
      <p class="aside">
        Edit the files in <code>{hostInfo.value.folders.config}</code> with any text editor.{' '}
        {problems.length === 0 && 'They have no problems.'}
      </p>
      {problems.length > 0 && <ProblemList problems={problems} />}
      <div class="columns even">
        <section class="panel">
          <h3>Files in use</h3>
          <Select
            label="Mod or difficulty"
            value={variant.id}
            choices={choicesOf(variants)}
            onChange={(id) => (shown.value = id)}
          />
          <ul class="listing" aria-label="Files in use">
            {Object.values(variant.files).map((layers) => (
              <li key={layers[0]} class="layers">
                {layers.map((file) => (
                  <Layer key={file} file={file} />
                ))}
              </li>
            ))}
          </ul>
        </section>
        <section class="panel">
          <MapList />
        </section>
      </div>
      <Confirm
        asking={restoring}
        title="Restore the default configs?"
        action="Restore"
        onConfirm={() => attempt(restoreDefaults())}
      >
        Files that you have edited move to a backup folder. Your own maps and mods stay.
      </Confirm>
    </>
  );
}
