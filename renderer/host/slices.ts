/** Long work goes on for this long at a stretch, and then lets the window draw and read input. */
export const SLICE_MS = 20;

/** Ends a slice. Unlike a timer, a message is not held back while the page is hidden. */
export function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null);
  }).finally(() => port1.close());
}
