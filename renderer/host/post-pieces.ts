import { nextTask } from './slices.ts';

/** In characters. A shorter body is sent at once, which matters when the page is about to close. */
const LARGE_BODY = 2_000_000;
/** The rest of a large body goes to the worker in parts of this length, each in a task of its own. */
const PART = 500_000;

/** The worker gets the body in parts. The last part comes with the address. */
export interface BodyPart {
  text: string;
  url?: string;
}

/** Null if nothing answered. */
export type PostResult = { status: number; text: string } | null;

/** Posts a body that may be tens of megabytes. Merely handing that to `fetch` holds up a thread, so a worker does it. */
export async function postPieces(url: string, pieces: Iterable<string>): Promise<Response> {
  let poster: Poster | undefined;
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < (poster ? PART : LARGE_BODY)) continue;
    (poster ??= startPoster()).worker.postMessage({ text } satisfies BodyPart);
    text = '';
    await nextTask();
  }
  if (!poster) return fetch(url, { method: 'POST', body: text });

  poster.worker.postMessage({ text, url: new URL(url, document.baseURI).href } satisfies BodyPart);
  const result = await poster.result;
  poster.worker.terminate();
  if (!result) throw new TypeError('The request was not answered.');
  return new Response(result.text, { status: result.status });
}

interface Poster {
  worker: Worker;
  result: Promise<PostResult>;
}

function startPoster(): Poster {
  const worker = new Worker(new URL('./post-worker.ts', import.meta.url), { type: 'module' });
  const result = new Promise<PostResult>((resolve) => {
    worker.addEventListener('message', ({ data }: MessageEvent<PostResult>) => resolve(data));
    worker.addEventListener('error', () => resolve(null));
  });
  return { worker, result };
}
