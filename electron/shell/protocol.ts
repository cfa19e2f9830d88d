import { protocol, session } from 'electron';
import type { Handler } from '../server/handler.ts';

const SCHEME = 'redoubt';
export const PAGE_URL = `${SCHEME}://game/`;

/** Once, before the app is ready. CORS stays off, so that no other origin can read the scheme. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, supportFetchAPI: true, codeCache: true } },
  ]);
}

/** After the app is ready, in place of any handler before it. No port is opened. */
export function mountHandler(handler: Handler): void {
  if (protocol.isProtocolHandled(SCHEME)) protocol.unhandle(SCHEME);
  protocol.handle(SCHEME, handler);
  session.defaultSession.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.defaultSession.setPermissionCheckHandler(() => false);
}
