import { quote } from '../formats/problems.ts';
import { UserError } from '../user-error.ts';
import { DEFAULT_PORT } from './limits.ts';

const SCHEMES: Record<string, string> = { 'ws:': 'ws:', 'http:': 'ws:', 'wss:': 'wss:', 'https:': 'wss:' };

/** Makes what a player types, such as `192.168.1.5` or `wss://example.org/redoubt`, into a full address. */
export function parseAddress(typed: string): string {
  const text = typed.trim().normalize('NFKC').replaceAll('。', '.');
  const hasScheme = text.includes('://');
  const isBareIpv6 = /^[\da-f]*(:[\da-f]*){2,}$/i.test(text);
  const full = hasScheme ? text : `ws://${isBareIpv6 ? `[${text}]` : text}`;
  const url = URL.canParse(full) ? new URL(full) : undefined;
  const scheme = url && SCHEMES[url.protocol];
  if (!url || !scheme || url.username || url.password || url.search || url.port === '0' || isMisread(url, text))
    throw new UserError(
      `${quote(text)} is not an address. Give one such as 192.168.1.5 or example.org:${DEFAULT_PORT}.`,
    );
  // A URL drops a port of 80, so whether one was given is read from the text.
  const port = url.port || (scheme === 'wss:' ? '' : /\/\/[^/]*:80(\/|$)/.test(full) ? '80' : String(DEFAULT_PORT));
  return `${scheme}//${url.hostname}${port && `:${port}`}${url.pathname.replace(/\/+$/, '')}`;
}

/** A URL takes `192.168.1` for 192.168.0.1, and `10.0.0.010` for 10.0.0.8, which is not whom the player meant. */
function isMisread({ hostname }: URL, text: string): boolean {
  return /^[\d.]+$/.test(hostname) && !text.split(/[/:]/).includes(hostname);
}

export function formatAddress(host: string, port: number): string {
  return `${host.includes(':') ? `[${host}]` : host}:${port}`;
}
