/**
 * Calls back many times a second while the window is hidden. Browsers slow a hidden page's timers to one a second or
 * fewer, but not a worker's. Returns a function that stops it.
 */
export function startBackgroundTimer(callback: () => void): () => void {
  let worker: Worker | undefined;
  const follow = (): void => {
    worker?.terminate();
    worker = document.hidden
      ? new Worker(new URL('./background-timer-worker.ts', import.meta.url), { type: 'module' })
      : undefined;
    worker?.addEventListener('message', callback);
  };
  follow();
  document.addEventListener('visibilitychange', follow);
  return () => {
    document.removeEventListener('visibilitychange', follow);
    worker?.terminate();
  };
}
