import { parentPort, workerData } from 'node:worker_threads';
import { REQUESTS } from '../../core/api.ts';
import { SnapshotCache } from '../../core/play/snapshot-cache.ts';
import { describeUpkeepError } from '../content/error-messages.ts';
import { safeName } from '../store/file-names.ts';
import { RECORDING_ENDING, RECORDING_FORMAT } from '../store/formats.ts';
import { importReplay, summariseReplay } from '../store/imported-replay.ts';
import { openLog } from '../store/log.ts';
import { upToDate } from '../store/migrations.ts';
import { RunStore } from '../store/run-store.ts';
import type { RecordingCall, RecordingJob, RecordingReply, RecordingResult } from './recording-thread.ts';
import { failureFor, gunzipBody, parseBody, runCall, type Calls } from './requests.ts';

const home = workerData as string;
const notices: string[] = [];
const runs = new RunStore(home, (message) => notices.push(message));
const { recordings } = runs;
const snapshots = new SnapshotCache();

const calls: Calls<Exclude<RecordingCall, 'exportRecording'>> = {
  listRecordings: ({ shelf: kind, limit }) => recordings[kind].list(limit),
  getRecording: ({ shelf: kind, name }) => recordings[kind].read(name),
  putRecording: ({ shelf: kind, name, recording }) => recordings[kind].write(name, upToDate(recording)),
  storeRun({ recording, sender, ...request }) {
    const whole = sender === undefined ? recording : snapshots.complete(recording, sender);
    return whole && runs.store({ ...request, recording: upToDate(whole) });
  },
  removeRecording: ({ shelf: kind, name }) => recordings[kind].remove(name),
};

const migrated = runs.migrateOldAutosaves().catch((error: unknown) => notices.push(describeUpkeepError(error)));

function jsonReply(value: unknown): RecordingReply {
  return { json: new TextEncoder().encode(JSON.stringify(value ?? null)) };
}

async function replyTo({ call, body: sent, isGzipped }: RecordingJob): Promise<RecordingReply> {
  await migrated;
  const body = isGzipped ? gunzipBody(sent) : sent;
  if (call === 'summariseReplay') return jsonReply(summariseReplay(new Uint8Array(body)));
  if (call === 'importReplay') return jsonReply(await importReplay(new Uint8Array(body), recordings.replays));
  if (call !== 'exportRecording') return jsonReply(await runCall(calls, call, body));
  const { shelf: kind, name } = parseBody(call, REQUESTS[call], body);
  const recording = await recordings[kind].read(name);
  const fileName = safeName(kind === 'saves' ? name : recording.about.title) + RECORDING_ENDING;
  return { fileName, file: RECORDING_FORMAT.encode(recording) };
}

async function answer(job: RecordingJob): Promise<void> {
  const reply = await replyTo(job).catch((error: unknown) => failureFor(error, openLog(home)));
  const result: RecordingResult = { reply, notices: notices.splice(0) };
  parentPort?.postMessage(result, 'json' in reply ? [reply.json.buffer] : []);
}

parentPort?.on('message', (job: RecordingJob) => void answer(job));
