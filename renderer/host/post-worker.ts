import type { BodyPart, PostResult } from './post-pieces.ts';

// Packed, the body is a tenth of the size, and does not hold up the main process as it passes through.
const gzip = new CompressionStream('gzip');
const writer = gzip.writable.getWriter();
const packed = new Response(gzip.readable).arrayBuffer();

async function post(url: string): Promise<PostResult> {
  await writer.close();
  const response = await fetch(url, { method: 'POST', headers: { 'Content-Encoding': 'gzip' }, body: await packed });
  return { status: response.status, text: await response.text() };
}

addEventListener('message', ({ data: { text, url } }: MessageEvent<BodyPart>) => {
  void writer.write(new TextEncoder().encode(text));
  if (url !== undefined)
    post(url).then(
      (result) => postMessage(result),
      () => postMessage(null),
    );
});
