/** What a second launch tells the running game. Chromium may reorder its arguments, so it reads its own and sends the result. */
export interface Handover {
  base64: string;
}

/**
 * On Linux and macOS, Electron cuts the message at zero bytes and trims the pieces. That spoils a path such as
 * "塔 2.zip", and a launch whose message goes unanswered kills the running game. Base64 has no such bytes.
 */
export function encodeHandover(archives: string[]): Handover {
  return { base64: Buffer.from(JSON.stringify(archives)).toString('base64') };
}

/** A launch of an earlier release has no `base64`, and hands over nothing. */
export function decodeHandover(data: unknown): string[] {
  const base64 = (data as Partial<Handover> | null)?.base64;
  return base64 ? (JSON.parse(Buffer.from(base64, 'base64').toString()) as string[]) : [];
}
