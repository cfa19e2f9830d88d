// The fixtures are what players of a release have on disk. They are never made again; a later release must open them.
import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gunzipSync } from 'node:zlib';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { byField } from '../../core/games/defence/creep-fields.ts';
import { definitionOf } from '../../core/games/index.ts';
import { Playback } from '../../core/play/playback.ts';
import { Recorder } from '../../core/play/recorder.ts';
import { RecordingSchema } from '../../core/play/recording.ts';
import { resultOf } from '../../core/play/result.ts';
import { readText, ROOT, SHIPPED_CONFIG } from '../../tests/support/files.ts';
import { NOBODY, playFor } from '../../tests/support/games.ts';
import { loadCatalogue } from '../content/catalogue.ts';
import { upToDate } from './migrations.ts';
import * as formats from './formats.ts';

const FIXTURES = join(ROOT, 'tests/fixtures');

describe('the files of version 1', () => {
  const folder = join(FIXTURES, 'version-1');

  test.each([
    ['settings.json', formats.SETTINGS_FORMAT],
    ['records.json', formats.RECORDS_FORMAT],
    ['progress.json', formats.PROGRESS_FORMAT],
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
    const { boards } = Recorder.resume(definitionOf(recording), recording).game.state;
    expect(stored.flat()).not.toEqual([]);
    const withPlace = ({ creeps, routes: [route] }) =>
      creeps
        .all()
        .map((creep) => ({
          ...byField((name) => creep[name]),
          x: creep.x,
          y: creep.y,
          leg: route.legAt(creep.progress),
        }));
    expect(boards.map(withPlace)).toMatchObject(stored);
  });
});

/** What `redoubt replay` of the release printed for each recording, with the waves cut down to their number and the last. */
const RESULTS = JSON.parse(readText(FIXTURES, 'results.json'));

const RECORDINGS = readdirSync(FIXTURES, { recursive: true })
  .filter((name) => name.endsWith('.redoubt'))
  .map((name) => name.replaceAll(sep, '/'));

const open = (name) => formats.readRecording(readFileSync(join(FIXTURES, name)));

function playedBack(recording) {
  const playback = new Playback(definitionOf(recording), recording);
  while (!playback.isOver) {
    playback.step();
    playback.game.takeEvents();
  }
  return playback;
}

describe.each(RECORDINGS)('%s', (name) => {
  test('replays to the result that it had, without resynchronising', () => {
    const recording = open(name);
    const { game, resynchronised } = playedBack(recording);
    const { hash, waves, ...result } = { ...resultOf(game), ...definitionOf(recording).reporter(0).details(game) };
    expect([...resynchronised]).toEqual([]);
    expect({ ...result, waves: waves?.length, lastWave: waves?.at(-1) }).toMatchObject(RESULTS[name]);
  });

  test('opens as a save, and plays on unless it is over', () => {
    const recording = open(name);
    const resumed = playFor(Recorder.resume(definitionOf(recording), recording), NOBODY, 50);
    expect(resumed.game.tick).toBe(recording.end.tick + (RESULTS[name].outcome === 'stopped' ? 50 : 0));
  });
});

test('a recording that a script got from the routes of version 2 is brought up to date when it is sent back', () => {
  const name = 'version-2/wars.redoubt';
  const old = v.parse(RecordingSchema, JSON.parse(gunzipSync(readFileSync(join(FIXTURES, name))).toString()));
  expect([upToDate(old), upToDate(open(name))]).toEqual([open(name), open(name)]);
});

test.each(RECORDINGS.filter((name) => !name.includes('full-games')))(
  '%s has to be resynchronised if its commands are replaced',
  (name) => {
    const recording = open(name);
    const [[, first]] = recording.commands;
    for (const entry of recording.commands) entry[1] = first;
    expect(playedBack(recording).resynchronised.size).toBeGreaterThan(0);
  },
);
