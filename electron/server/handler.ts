import { readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as v from 'valibot';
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
import { codeOf, describeError } from '../content/error-messages.ts';
import { createCalls, type Calls } from './calls.ts';
import type { Native } from './native.ts';
import { failure, fileResponse, jsonResponse } from './responses.ts';
import type { Services } from './services.ts';

export type Handler = (request: Request) => Promise<Response>;

/** The renderer's own files: plain names, at most one folder deep, so no path can lead elsewhere. */
const PAGE_FILE = /^(bundle\/)?\w[\w.-]*$/;

/** The one function through which the renderer gets its page, its content and its storage, in either host. */
export function createHandler(services: Services, native: Native): Handler {
  const calls = createCalls(services, native);

  const route = async (request: Request): Promise<Response> => {
    const url = new URL(request.url);
    const path = url.pathname.slice(1) || 'index.html';
    if (request.method === 'POST') {
      if (path === UPLOAD_ROUTE)
        return jsonResponse(await services.pendingInstalls.add(await uploadedFiles(request, url)));
      if (path === ASSETS_ROUTE) return assetBundle(services, request);
      const name = path.replace(/^api\//, '');
      return path !== name && Object.hasOwn(REQUESTS, name)
        ? answer(calls, name as Call, request)
        : failure(404, 'No such call.');
    }
    if (request.method !== 'GET') return failure(405, 'Only GET and POST are served.');
    if (path === CHANGES_ROUTE)
      return jsonResponse(await services.changes.after(Number(url.searchParams.get('cursor')) || 0));
    const isAsset = path.startsWith(ASSET_ROUTE);
    const bytes = await (isAsset ? findAsset(services, path.slice(ASSET_ROUTE.length)) : findPageFile(services, path));
    return bytes ? fileResponse(path, bytes, { immutable: isAsset }) : failure(404, 'No such file.');
  };

  return (request) =>
    route(request).catch((error: unknown) => {
      const isExpected = error instanceof UserError || codeOf(error) !== undefined;
      if (!(error instanceof UserError)) services.log.write(error);
      return failure(isExpected ? 409 : 500, describeError(error));
    });
}

/** Answers from the request's JSON body, once that has been checked. */
async function withBody<Schema extends v.GenericSchema>(
  request: Request,
  name: string,
  schema: Schema,
  respond: (body: v.InferOutput<Schema>) => Promise<Response>,
): Promise<Response> {
  const parsed = v.safeParse(schema, await request.json().catch(() => undefined));
  return parsed.success
    ? respond(parsed.output)
    : failure(400, `Bad request for ${name}: ${v.summarize(parsed.issues)}`);
}

function answer<Name extends Call>(calls: Calls, name: Name, request: Request): Promise<Response> {
  return withBody(request, name, REQUESTS[name], async (body) => jsonResponse(await calls[name](body)));
}

function assetBundle(services: Services, request: Request): Promise<Response> {
  return withBody(request, 'assets', AssetNamesSchema, async (names) => {
    const files = await Promise.all(names.map((name) => findAsset(services, name)));
    return fileResponse('bundle', packBundle(files.map((file) => file ?? new Uint8Array())));
  });
}

async function findAsset(
  { pendingInstalls, configs, themes, modThemes }: Services,
  name: string,
): Promise<Uint8Array | undefined> {
  return (
    pendingInstalls.findAsset(name) ??
    configs.catalogue.assets.get(name) ??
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
