import { FolderOpen } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SavedTo } from '../../core/api.ts';
import { safeText } from '../../core/formats/safe-text.ts';
import { quote } from '../../core/formats/problems.ts';
import { call } from '../host/api.ts';
import { hostInfo } from '../host/store.ts';
import { attempt, toast } from '../host/toasts.ts';
import { Button } from '../ui/button.tsx';

/** A path from the player's config or themes folder, which is all that a modder needs. */
export function shortPath(file: string): string {
  const { config, themes: themeFolder } = hostInfo.value.folders;
  const folder = [config, themeFolder].find((candidate) => file.startsWith(candidate));
  return safeText(folder === undefined ? file : file.slice(folder.length + 1));
}

/** Opens the system's file dialog. It must be called from a click or key press. */
export function pickFiles(accept: string, onPick: (files: File[]) => Promise<void>): void {
  const input = Object.assign(document.createElement('input'), { type: 'file', accept, multiple: true });
  input.addEventListener('change', () => attempt(onPick([...(input.files ?? [])])));
  input.click();
}

export function announceExport(name: string, saving: Promise<SavedTo>): void {
  attempt(saving.then((path) => path !== null && toast(`${quote(name)} is exported: ${path}`)));
}

export function OpenFolderButton({ folder }: { folder: 'config' | 'themes' }): JSX.Element {
  return (
    <Button onPress={() => attempt(call('openFolder', { folder }))}>
      <FolderOpen /> Open {folder} folder
    </Button>
  );
}
