import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';
import { REQUESTS, type Call, type Replies, type RequestOf } from '../../core/api.ts';
import { LIMITS, megabytes } from '../../core/formats/limits.ts';
import { UserError } from '../../core/user-error.ts';
import { codeOf, describeError } from '../content/error-messages.ts';
import type { Log } from '../store/log.ts';

export const LARGEST_BODY = Math.max(LIMITS.archiveBytes, LIMITS.recordingBytes) + LIMITS.textBytes;

/** A call whose reply is null may return nothing. */
type Reply<Name extends Call> = Replies[Name] extends null ? void : Replies[Name];
export type Calls<Names extends Call = Call> = {
  [Name in Names]: (request: RequestOf<Name>) => Reply<Name> | Promise<Reply<Name>>;
};

/** Why a request was not carried out, with its HTTP status. */
export interface RequestFailure {
  status: number;
  error: string;
}

type Bytes = ArrayBuffer | Uint8Array;

class BadRequestError extends UserError {}

export function gunzipBody(body: ArrayBuffer): Uint8Array {
  try {
    return gunzipSync(body, { maxOutputLength: LARGEST_BODY });
  } catch (error) {
    if (codeOf(error) === 'ERR_BUFFER_TOO_LARGE')
      throw new UserError(`The limit is ${megabytes(LIMITS.recordingBytes)}.`);
    throw new BadRequestError(`Bad request: ${describeError(error)}`);
  }
}

function parseJson(body: Bytes): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    // The schema then says what it expected.
    return undefined;
  }
}

export function parseBody<Schema extends v.GenericSchema>(
  name: string,
  schema: Schema,
  body: Bytes,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, parseJson(body));
  if (!parsed.success) throw new BadRequestError(`Bad request for ${name}: ${v.summarize(parsed.issues)}`);
  return parsed.output;
}

export async function runCall<Name extends Call>(calls: Calls<Name>, name: Name, body: Bytes): Promise<unknown> {
  return calls[name](parseBody(name, REQUESTS[name], body));
}

/** Anything but a mistake of the player's also goes to the log. */
export function failureFor(error: unknown, log: Log): RequestFailure {
  if (error instanceof BadRequestError) return { status: 400, error: error.message };
  if (!(error instanceof UserError)) log.write(error);
  const isExpected = error instanceof UserError || codeOf(error) !== undefined;
  return { status: isExpected ? 409 : 500, error: describeError(error) };
}
