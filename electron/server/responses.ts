import { extname } from 'node:path';
import type { Failure } from '../../core/api.ts';

/** Phaser boots from data: images. A map's background is previewed from a blob:, and a mod's music streams from one. */
const CONTENT_SECURITY_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "worker-src 'self'",
  "style-src 'self'",
  "font-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data: blob:",
  'media-src blob:',
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const MEDIA_TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.bmp': 'image/bmp',
  '.woff2': 'font/woff2',
};

export function fileResponse(
  name: string,
  body: Uint8Array | string,
  { status = 200, immutable = false } = {},
): Response {
  return new Response(typeof body === 'string' ? body : new Uint8Array(body), {
    status,
    headers: {
      'Content-Type': MEDIA_TYPES[extname(name)] ?? 'application/octet-stream',
      'Cache-Control': immutable ? 'private, max-age=31536000, immutable' : 'no-store',
      'Content-Security-Policy': CONTENT_SECURITY_POLICY,
      'X-Content-Type-Options': 'nosniff',
      // In a browser the page's address holds the token.
      'Referrer-Policy': 'same-origin',
    },
  });
}

export function jsonResponse(value: unknown, status = 200): Response {
  return fileResponse('reply.json', JSON.stringify(value ?? null), { status });
}

export function failure(status: number, error: string): Response {
  return jsonResponse({ error } satisfies Failure, status);
}
