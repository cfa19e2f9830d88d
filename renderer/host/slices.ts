/** Long work goes on for this long at a stretch, and then lets the window draw and read input. */
export const SLICE_MS = 20;

/** Unlike a timer, a message is not held back while the page is hidden. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', resolve);
    port1.start();
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Joins pieces of text that are slow to make, without holding up the window. */
export async function joinInSlices(pieces: Iterable<string>): Promise<string> {
  let [text, until] = ['', performance.now() + SLICE_MS];
  for (const piece of pieces) {
    text += piece;
    if (performance.now() < until) continue;
    await nextTask();
    until = performance.now() + SLICE_MS;
  }
  return text;
}
