import { onTestFinished } from 'vitest';
import { startServer } from './cli.ts';
import type { Files } from './files.ts';

/** Serves a player's folder until the test ends, and calls the server as the page would. */
export async function connect(home: string) {
  const server = await startServer(home);
  onTestFinished(() => server.stop());
  const post = async (route: string, body: BodyInit) => {
    const reply = await fetch(`${server.url}api/${route}`, { method: 'POST', body });
    const value = await reply.json();
    if (!reply.ok) throw new Error(value.error);
    return value;
  };
  const call = (name: string, body = {}) => post(name, JSON.stringify(body));
  const upload = (files: Files) => {
    const parts = Object.entries(files).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
    const query = parts.map(({ name, bytes }) => `name=${encodeURIComponent(name)}&size=${bytes.length}`).join('&');
    return post(`upload?${query}`, Buffer.concat(parts.map(({ bytes }) => bytes)));
  };
  return {
    call,
    upload,
    install: async (files: Files, keepBoth = false) =>
      call('acceptOffer', { offer: (await upload(files)).id, keepBoth }),
    asset: async (name: string) => Buffer.from(await (await fetch(`${server.url}assets/${name}`)).arrayBuffer()),
    stop: () => server.stop(),
  };
}
