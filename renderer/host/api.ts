import { CHANGES_ROUTE, UPLOAD_ROUTE } from '../../core/api.ts';
import type { Call, Changes, Failure, Replies, RequestOf } from '../../core/api.ts';
import type { PendingInstall } from '../../core/content.ts';
import { LIMITS, megabytes } from '../../core/formats/limits.ts';
import { quote } from '../../core/formats/problems.ts';
import { jsonPieces } from '../../core/json-pieces.ts';
import { postPieces } from './post-pieces.ts';

/** Something that could not be done, with the reason worded for the player. */
export class RequestError extends Error {
  /** `request` is the route whose next success shows that the cause is gone. */
  constructor(
    message: string,
    readonly request?: string,
  ) {
    super(message);
  }
}

export const ANY_REQUEST = '*';
const successListeners: ((request: string) => void)[] = [];

export function onSuccess(listener: (request: string) => void): void {
  successListeners.push(listener);
}

export function send(url: string, init?: RequestInit): Promise<Response> {
  return checked(url, fetch(url, init));
}

async function checked(url: string, sending: Promise<Response>): Promise<Response> {
  const route = url.replace(/\?.*/s, '');
  const response = await sending.catch(() => {
    throw new RequestError(
      'Redoubt is no longer running behind this window, so nothing can be loaded or stored.',
      ANY_REQUEST,
    );
  });
  if (!response.ok) throw new RequestError(((await response.json()) as Failure).error, route);
  for (const listener of successListeners) listener(route);
  return response;
}

async function request<T>(url: string, init?: RequestInit): Promise<T> {
  return (await (await send(url, init)).json()) as T;
}

export async function call<Name extends Call>(
  name: Name,
  ...[input]: object extends RequestOf<Name> ? [RequestOf<Name>?] : [RequestOf<Name>]
): Promise<Replies[Name]> {
  const url = `api/${name}`;
  if (!input || !('recording' in input)) return request(url, { method: 'POST', body: JSON.stringify(input ?? {}) });
  const response = await checked(url, postPieces(url, jsonPieces(input)));
  return (await response.json()) as Replies[Name];
}

export function changesAfter(cursor: number): Promise<Changes> {
  return request(`${CHANGES_ROUTE}?cursor=${cursor}`);
}

export async function upload(files: readonly File[]): Promise<PendingInstall> {
  const large = files.find(({ size }) => size > LIMITS.archiveBytes);
  if (large)
    throw new RequestError(
      `${quote(large.name)} is ${megabytes(large.size)}; the limit is ${megabytes(LIMITS.archiveBytes)}.`,
      UPLOAD_ROUTE,
    );
  const query = new URLSearchParams(
    files.flatMap(({ name, size }) => [
      ['name', name],
      ['size', String(size)],
    ]),
  );
  // An ArrayBuffer, because Blob and FormData bodies are unreliable on a custom scheme.
  const body = await new Blob([...files]).arrayBuffer().catch(() => {
    throw new RequestError('That cannot be read. If it is a folder, zip it first.', UPLOAD_ROUTE);
  });
  return request(`${UPLOAD_ROUTE}?${query}`, { method: 'POST', body });
}
