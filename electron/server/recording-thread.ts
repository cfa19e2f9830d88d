import { join } from 'node:path';
import { RECORDING_KINDS, REQUESTS } from '../../core/api.ts';
import { UserError } from '../../core/user-error.ts';
import { listFolder } from '../content/folder.ts';
import { JobThread } from '../job-thread.ts';
import type { ReplaySummary } from '../store/imported-replay.ts';
import { parseBody, type RequestFailure } from './requests.ts';

const WRITING_CALLS = ['putRecording', 'storeRun', 'removeRecording'] as const;
const RECORDING_CALLS = ['listRecordings', 'getRecording', 'exportRecording', ...WRITING_CALLS] as const;
export type RecordingCall = (typeof RECORDING_CALLS)[number];

export interface RecordingJob {
  /** For the last two, the body is a replay's file. */
  call: RecordingCall | 'summariseReplay' | 'importReplay';
  body: ArrayBuffer;
  isGzipped: boolean;
}

/** The body of the response, a file for the host to save, or why the call failed. */
export type RecordingReply =
  { json: Uint8Array<ArrayBuffer> } | { fileName: string; file: Uint8Array } | RequestFailure;

export interface RecordingResult {
  reply: RecordingReply;
  notices: string[];
}

export function isRecordingCall(name: string): name is RecordingCall {
  return RECORDING_CALLS.some((call) => call === name);
}

/**
 * Saves and replays are parsed, checked and compressed in a thread of their own. A large one takes seconds, and in
 * Electron the window gets no input while the main thread is busy. Only bytes pass between the threads.
 */
export class RecordingThread {
  private readonly thread: JobThread<RecordingJob, RecordingResult>;
  private isUsed = false;

  constructor(
    script: string,
    private readonly home: string,
    private readonly listener: { notify: (message: string) => void; onChange: () => void },
  ) {
    this.thread = new JobThread(script, { workerData: home });
  }

  /** Takes over `body`, which the caller cannot use afterwards. */
  async answer(call: RecordingCall, body: ArrayBuffer, isGzipped = false): Promise<RecordingReply> {
    this.isUsed ||= call !== 'listRecordings' || isGzipped || this.hasFiles();
    // A first launch need not wait for a thread to find that there is nothing to list.
    if (!this.isUsed) {
      parseBody(call, REQUESTS[call], body);
      return { json: new TextEncoder().encode('[]') };
    }
    const reply = await this.run({ call, body, isGzipped });
    if ('json' in reply && WRITING_CALLS.some((writing) => writing === call)) this.listener.onChange();
    return reply;
  }

  summarise(replay: Uint8Array): Promise<ReplaySummary> {
    return this.runOnFile('summariseReplay', replay);
  }

  /** Returns the name that it is stored under. */
  import(replay: Uint8Array): Promise<string> {
    return this.runOnFile('importReplay', replay);
  }

  close(): Promise<void> {
    return this.thread.close();
  }

  private async runOnFile<Result>(call: RecordingJob['call'], file: Uint8Array): Promise<Result> {
    const reply = await this.run({ call, body: new Uint8Array(file).buffer, isGzipped: false });
    if ('json' in reply) return JSON.parse(new TextDecoder().decode(reply.json)) as Result;
    throw new UserError((reply as RequestFailure).error);
  }

  private async run(job: RecordingJob): Promise<RecordingReply> {
    const { reply, notices } = await this.thread.run(job, [job.body]);
    notices.forEach((message) => this.listener.notify(message));
    return reply;
  }

  private hasFiles(): boolean {
    return RECORDING_KINDS.some((kind) => listFolder(join(this.home, kind)).length > 0);
  }
}
