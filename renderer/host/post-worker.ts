import type { BodyPart, PostResult } from './post-pieces.ts';

let body = '';

async function post(url: string): Promise<PostResult> {
  const response = await fetch(url, { method: 'POST', body });
  return { status: response.status, text: await response.text() };
}

addEventListener('message', ({ data: { text, url } }: MessageEvent<BodyPart>) => {
  body += text;
  if (url !== undefined)
    post(url).then(
      (result) => postMessage(result),
      () => postMessage(null),
    );
});
