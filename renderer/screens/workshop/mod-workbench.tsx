import { signal, useSignal } from '@preact/signals';
import { Copy, FolderOpen, Package, Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Replies } from '../../../core/api.ts';
import type { Variant } from '../../../core/content.ts';
import { hasErrors, quote } from '../../../core/formats/problems.ts';
import { listOf } from '../../../core/formats/text.ts';
import { contentsOf } from '../../../core/mods/contents.ts';
import { call } from '../../host/api.ts';
import { refreshCatalogue } from '../../host/connection.ts';
import { catalogue, hostInfo } from '../../host/store.ts';
import { attempt, toast } from '../../host/toasts.ts';
import { ProblemList } from '../../menus/problems.tsx';
import { isSkinReady, skin } from '../../theme/skin.ts';
import { Button } from '../../ui/button.tsx';
import { Confirm } from '../../ui/confirm.tsx';
import { choicesOf, Select, TextBox } from '../../ui/controls.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { ContentsList } from '../mods/contents-list.tsx';
import { installedMods, isEditable, problemsOf } from '../mods/installed-mods.ts';
import { UnusedFiles } from '../mods/unused-files.tsx';
import { useModLooks } from '../screen-mod.ts';
import { ModMissions } from './mod-missions.tsx';

const chosen = signal<string | null>(null);

/** Starts a folder mod from the template, or as a copy of a built-in mod. */
function NewModButton({ from }: { from?: Variant }): JSX.Element {
  const asking = useSignal(false);
  const name = useSignal(from ? `${from.name} copy` : 'My mod');
  const create = async (): Promise<void> => {
    const id = await call('newMod', { name: name.value, from: from?.id });
    await refreshCatalogue();
    chosen.value = id;
  };
  return (
    <>
      <Button disabled={hostInfo.value.safeMode} onPress={() => (asking.value = true)}>
        {from ? <Copy /> : <Plus />} {from ? 'Copy to edit' : 'New mod'}
      </Button>
      <Confirm
        asking={asking}
        title={from ? `Copy ${quote(from.name)}` : 'New mod'}
        action="Create"
        onConfirm={() => attempt(create())}
      >
        <p>
          {from
            ? 'The copy is a mod of its own, with its own progress.'
            : 'It starts with two missions, a tower and a creep, for you to change.'}
        </p>
        <TextBox label="Name" value={name.value} onChange={(text) => (name.value = text)} />
      </Confirm>
    </>
  );
}

function UnpackButton({ variant: { id, name } }: { variant: Variant }): JSX.Element {
  const asking = useSignal(false);
  const unpack = async (): Promise<void> => {
    const programs = await call('unpackMod', { id });
    if (programs.length > 0) toast(`Programs were not unpacked: ${listOf(programs.map(quote), 'and')}.`, 'warning');
  };
  return (
    <>
      <Button onPress={() => (asking.value = true)}>
        <Copy /> Copy to edit
      </Button>
      <Confirm asking={asking} title={`Edit ${quote(name)}?`} action="Unpack it" onConfirm={() => attempt(unpack())}>
        Its files are copied into a folder, which is played from then on. The ZIP moves to the backups, and your
        progress is kept.
      </Confirm>
    </>
  );
}

function PackButton({ variant: { id, name } }: { variant: Variant }): JSX.Element {
  const report = useSignal<Replies['packMod'] | null>(null);
  const pack = async (): Promise<void> => {
    const result = await call('packMod', { id });
    const { savedTo, problems, leftOut } = result;
    if (savedTo === null && !hasErrors(problems)) return;
    if (problems.length + leftOut.length > 0) report.value = result;
    else toast(`Packed: ${savedTo}`);
  };
  const close = (): void => void (report.value = null);
  const { savedTo = null, problems = [], leftOut = [] } = report.value ?? {};
  return (
    <>
      <Button onPress={() => attempt(pack())}>
        <Package /> Pack as ZIP
      </Button>
      {report.value && (
        <Dialog
          title={`${quote(name)} is ${savedTo === null ? 'not ' : ''}packed`}
          class="wide install"
          onCancel={close}
        >
          <div class="install-body">
            <p class="lead">{savedTo === null ? 'Put its errors right, and pack it again.' : <code>{savedTo}</code>}</p>
            {problems.length > 0 && <ProblemList problems={problems} />}
            {savedTo !== null && <UnusedFiles heading="Left out, since the mod does not use them" files={leftOut} />}
          </div>
          <footer>
            <Button class="primary" autofocus onPress={close}>
              Close
            </Button>
          </footer>
        </Dialog>
      )}
    </>
  );
}

function ModActions({ variant }: { variant: Variant }): JSX.Element {
  if (variant.builtIn) return <NewModButton key={variant.id} from={variant} />;
  if (!isEditable(variant)) return <UnpackButton variant={variant} />;
  return (
    <>
      <Button onPress={() => attempt(call('openModFolder', { id: variant.id }))}>
        <FolderOpen /> Open folder
      </Button>
      <PackButton variant={variant} />
    </>
  );
}

function ModView({ variant }: { variant: Variant }): JSX.Element {
  const [plain] = catalogue.value.variants;
  const contents = useMemo(() => contentsOf(plain, variant), [plain, variant]);
  const problems = problemsOf(variant);
  useModLooks(variant.id);
  return (
    <>
      <p class="aside">
        {isEditable(variant) ? (
          <>
            Edit the files in <code>{variant.source?.location}</code>, and the game follows each save.
          </>
        ) : (
          `It is ${variant.builtIn ? 'built in' : 'a ZIP'}, so copy it to change it.`
        )}{' '}
        {problems.length === 0 && 'It has no problems.'}
      </p>
      {problems.length > 0 && <ProblemList problems={problems} />}
      <div class="columns even">
        <ModMissions variant={variant} editableMaps={isEditable(variant) ? contents.maps.map(({ id }) => id) : []} />
        <section class="panel">
          <h3>What it holds</h3>
          <ContentsList
            contents={{ ...contents, missions: [], challenges: [] }}
            skin={isSkinReady.value ? skin.value : undefined}
          />
        </section>
      </div>
    </>
  );
}

export function ModWorkbench(): JSX.Element {
  const mods = installedMods();
  const variant = mods.find(({ id }) => id === chosen.value) ?? mods.find(isEditable) ?? mods[0];
  return (
    <>
      <div class="row">
        {variant && (
          <Select label="Mod" value={variant.id} choices={choicesOf(mods)} onChange={(id) => (chosen.value = id)} />
        )}
        <span />
        <NewModButton />
        {variant && <ModActions variant={variant} />}
      </div>
      {variant && <ModView variant={variant} />}
    </>
  );
}
