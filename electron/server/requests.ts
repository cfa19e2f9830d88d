import * as v from 'valibot';
import { REQUESTS, type Call, type Replies, type RequestOf } from '../../core/api.ts';
import { UserError } from '../../core/user-error.ts';
import { codeOf, describeError } from '../content/error-messages.ts';
import type { Log } from '../store/log.ts';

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

class BadRequestError extends UserError {}

function parseJson(body: ArrayBuffer): unknown {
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
  body: ArrayBuffer,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, parseJson(body));
  if (!parsed.success) throw new BadRequestError(`Bad request for ${name}: ${v.summarize(parsed.issues)}`);
  return parsed.output;
}

export async function runCall<Name extends Call>(calls: Calls<Name>, name: Name, body: ArrayBuffer): Promise<unknown> {
  return calls[name](parseBody(name, REQUESTS[name], body));
}

/** Anything but a mistake of the player's also goes to the log. */
export function failureFor(error: unknown, log: Log): RequestFailure {
  if (error instanceof BadRequestError) return { status: 400, error: error.message };
  if (!(error instanceof UserError)) log.write(error);
  const isExpected = error instanceof UserError || codeOf(error) !== undefined;
  return { status: isExpected ? 409 : 500, error: describeError(error) };
}
