import { useSignal } from '@preact/signals';
import { Download } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { attempt } from '../../host/toasts.ts';
import { dropTarget, uploadForInstall, uploadsInProgress } from '../../menus/upload.ts';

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
        ? (dropTarget.value?.invitation ?? 'Drop a mod, a theme, a replay, or a map with its picture')
        : 'Checking…'}
    </div>
  );
}
