import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import {
  ASSET_ROUTE,
  AssetNamesSchema,
  ASSETS_ROUTE,
  CHANGES_ROUTE,
  REQUESTS,
  UPLOAD_ROUTE,
  type Call,
} from '../../core/api.ts';
import { packBundle } from '../../core/file-bundle.ts';
import { UserError } from '../../core/user-error.ts';
import { memoryFile, normalisePath, type TreeFile } from '../content/file-tree.ts';
import { createCalls } from './calls.ts';
import type { Native } from './native.ts';
import { isRecordingCall } from './recording-thread.ts';
import { parseBody, failureFor, runCall } from './requests.ts';
import { failure, fileResponse, jsonResponse } from './responses.ts';
import type { Services } from './services.ts';

export type Handler = (request: Request) => Promise<Response>;

/** The renderer's own files: plain names, at most one folder deep, so no path can lead elsewhere. */
const PAGE_FILE = /^(bundle\/)?\w[\w.-]*$/;

/** The one function through which the renderer gets its page, its content and its storage, in either host. */
export function createHandler(services: Services, native: Native): Handler {
  const calls = createCalls(services, native);

  const answer = async (name: Call, request: Request): Promise<Response> => {
    const body = await request.arrayBuffer();
    if (!isRecordingCall(name)) return jsonResponse(await runCall(calls, name, body));
    const reply = await services.recordings.answer(name, body, request.headers.get('content-encoding') === 'gzip');
    if ('error' in reply) return failure(reply.status, reply.error);
    if ('json' in reply) return fileResponse('reply.json', reply.json);
    return jsonResponse(await native.saveFile(reply.fileName, reply.file));
  };

  const route = async (request: Request): Promise<Response> => {
    const url = new URL(request.url);
    const path = url.pathname.slice(1) || 'index.html';
    if (request.method === 'POST') {
      if (path === UPLOAD_ROUTE)
        return jsonResponse(await services.pendingInstalls.add(await uploadedFiles(request, url)));
      if (path === ASSETS_ROUTE) return assetBundle(services, request);
      const name = path.replace(/^api\//, '');
      return path !== name && Object.hasOwn(REQUESTS, name)
        ? answer(name as Call, request)
        : failure(404, 'No such call.');
    }
    if (request.method !== 'GET') return failure(405, 'Only GET and POST are served.');
    if (path === CHANGES_ROUTE)
      return jsonResponse(await services.changes.after(Number(url.searchParams.get('cursor')) || 0));
    const isAsset = path.startsWith(ASSET_ROUTE);
    const bytes = await (isAsset ? findAsset(services, path.slice(ASSET_ROUTE.length)) : findPageFile(services, path));
    // Both are named after their content. Were they not kept, the menu would fetch again the pictures that it waited for.
    const immutable = isAsset || path.startsWith('bundle/');
    return bytes ? fileResponse(path, bytes, { immutable }) : failure(404, 'No such file.');
  };

  return (request) =>
    route(request).catch((error: unknown) => {
      const { status, error: message } = failureFor(error, services.log);
      return failure(status, message);
    });
}

async function assetBundle(services: Services, request: Request): Promise<Response> {
  const names = parseBody('assets', AssetNamesSchema, await request.arrayBuffer());
  const files = await Promise.all(names.map((name) => findAsset(services, name)));
  return fileResponse('bundle', packBundle(files.map((file) => file ?? new Uint8Array())));
}

async function findAsset(
  { pendingInstalls, configs, themes, modThemes }: Services,
  name: string,
): Promise<Uint8Array | undefined> {
  return (
    pendingInstalls.findAsset(name) ??
    (await configs.catalogue()).assets.get(name) ??
    (await themes.findAsset(name)) ??
    modThemes.findAsset(name)
  );
}

async function findPageFile({ installation }: Services, path: string): Promise<Uint8Array | undefined> {
  return PAGE_FILE.test(path) ? readFile(join(installation.renderer, path)).catch(() => undefined) : undefined;
}

async function uploadedFiles(request: Request, { searchParams }: URL): Promise<[TreeFile, ...TreeFile[]]> {
  const body = Buffer.from(await request.arrayBuffer());
  const sizes = searchParams.getAll('size').map(Number);
  let offset = 0;
  const [first, ...rest] = searchParams.getAll('name').map((name, index) => {
    const bytes = body.subarray(offset, (offset += sizes[index] ?? NaN));
    return memoryFile(basename(normalisePath(name)), bytes);
  });
  if (!first || offset !== body.length) throw new UserError('The upload was cut short; nothing was installed.');
  return [first, ...rest];
}
