// The fixtures are what players of a release have on disk. They are never made again; a later release must open them.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { engineOf } from '../../core/engines.ts';
import { Playback } from '../../core/play/playback.ts';
import { Recorder } from '../../core/play/recorder.ts';
import { readText, ROOT, SHIPPED_CONFIG } from '../../tests/support/files.ts';
import { playFor } from '../../tests/support/games.ts';
import { loadCatalogue } from '../content/catalogue.ts';
import * as formats from './formats.ts';

const FIXTURES = join(ROOT, 'tests/fixtures');

describe('the files of version 1', () => {
  const folder = join(FIXTURES, 'version-1');

  test.each([
    ['settings.json', formats.SETTINGS_FORMAT],
    ['records.json', formats.RECORDS_FORMAT],
    ['window.json', formats.WINDOW_FORMAT],
    ['copied-defaults.json', formats.COPIED_DEFAULTS_FORMAT],
  ])('%s opens whole', (name, stored) => {
    const { format, version, ...content } = JSON.parse(readText(folder, name));
    expect(stored.decode(readFileSync(join(folder, name)))).toMatchObject(content);
  });

  test('the config folder opens without a problem', () => {
    const { problems, variants } = loadCatalogue(SHIPPED_CONFIG, join(folder, 'config'));
    expect([problems, variants.at(-1).name, variants[0].config.wars.START.lives, variants[0].maps.at(-1).name]).toEqual(
      [[], 'Mine', 25, 'My road'],
    );
  });

  test.each(['classic', 'survivor', 'wars'])('%s.redoubt resumes with each creep as it was stored', (game) => {
    const bytes = readFileSync(join(folder, `${game}.redoubt`));
    const stored = JSON.parse(gunzipSync(bytes).toString()).end.state.boards.map(({ creeps }) => creeps);
    const recording = formats.readRecording(bytes);
    const { boards } = Recorder.resume(engineOf(recording), recording).game.state;
    expect(stored.flat()).not.toEqual([]);
    expect(boards.map(({ creeps }) => creeps.toJSON())).toEqual(stored);
  });
});

test.each(readdirSync(FIXTURES, { recursive: true }).filter((name) => name.endsWith('.redoubt')))(
  '%s replays to its end, and plays on as a save',
  (name) => {
    const recording = formats.readRecording(readFileSync(join(FIXTURES, name)));
    const playback = new Playback(engineOf(recording), recording);
    while (!playback.isOver) playback.step();
    const resumed = playFor(Recorder.resume(engineOf(recording), recording), () => [], 50);
    expect([playback.game.tick, resumed.game.tick]).toEqual([recording.end.tick, recording.end.tick + 50]);
  },
);
