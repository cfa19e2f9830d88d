import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../tests/support/files.ts';
import { NOBODY, playFor, recorderOf } from '../../tests/support/games.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { readRecording } from '../store/formats.ts';
import { installationAt } from '../store/paths.ts';
import { RecordingThread } from './recording-thread.ts';
import { LARGEST_BODY } from './requests.ts';

function open(home = scratch(), script = installationAt(ROOT).recordingWorker) {
  const heard = [];
  const thread = new RecordingThread(script, home, {
    notify: (message) => heard.push(message),
    onChange: () => heard.push('changed'),
  });
  onTestFinished(() => thread.close());
  const ask = async (call, request) => {
    const reply = await thread.answer(call, new TextEncoder().encode(JSON.stringify(request)).buffer);
    return 'json' in reply ? JSON.parse(new TextDecoder().decode(reply.json)) : reply;
  };
  return { thread, ask, heard };
}

test('a game goes through the thread whole, and closing waits until it is stored', async () => {
  const [home, recording] = [scratch(), playFor(recorderOf('classic'), NOBODY, 9).recording()];
  const [writer, reader] = [open(home), open(home)];
  const save = { shelf: 'saves', name: 'A/B' };
  void writer.ask('putRecording', { ...save, recording });
  await writer.thread.close();
  expect(await reader.ask('getRecording', save)).toEqual({ ...recording, name: 'A/B' });
  expect(readRecording((await reader.ask('exportRecording', save)).file).end).toEqual(recording.end);
  expect([writer.heard, reader.heard]).toEqual([['changed'], []]);
});

test('refusals and notices come back from the thread', async () => {
  const { ask, heard } = open(scratch({ 'saves/bad.redoubt': 'no gzip' }));
  expect(await ask('listRecordings', { shelf: 'saves' })).toEqual([]);
  expect(await ask('getRecording', { shelf: 'saves', name: 'bad' })).toMatchObject({ status: 409 });
  expect(await ask('storeRun', {})).toMatchObject({ status: 400 });
  expect(heard).toEqual([expect.stringContaining('bad.redoubt was damaged')]);
});

test('a request may be gzipped; one that is damaged, or unpacks to more than the limit, is refused', async () => {
  const { thread, ask } = open();
  const put = (bytes) => thread.answer('putRecording', new Uint8Array(bytes).buffer, true);
  const recording = recorderOf('classic').recording();
  await put(gzipSync(JSON.stringify({ shelf: 'saves', name: 'Packed', recording })));
  expect(await ask('getRecording', { shelf: 'saves', name: 'Packed' })).toEqual({ ...recording, name: 'Packed' });
  expect(await put(Buffer.from('{}'))).toMatchObject({ status: 400 });
  expect(await put(gzipSync(Buffer.alloc(LARGEST_BODY + 1)))).toEqual({ status: 409, error: 'The limit is 64 MB.' });
});

test('an empty folder is listed without a thread, and a thread that cannot start fails its call', async () => {
  const { ask } = open(scratch(), '/no/such/worker.js');
  expect(await ask('listRecordings', { shelf: 'autosaves' })).toEqual([]);
  await expect(ask('listRecordings', { shelf: 'attic' })).rejects.toThrow('Bad request');
  await expect(ask('getRecording', { shelf: 'saves', name: 'any' })).rejects.toThrow('Cannot find module');
});
