import assert from 'node:assert/strict';
import { packCatalogue, unpackCatalogue } from '../../core/packed-catalogue.ts';
import { partId } from '../../electron/content/part-ids.ts';
import { ConfigStore } from '../../electron/store/config-store.ts';
import { installationAt } from '../../electron/store/paths.ts';
import { makeFolder, ROOT, writeFiles } from '../support/files.ts';
import { inTurns } from './timing.ts';

const WAVES = 100_000;

/** Gives the time from a small edit to the page's new catalogue, less the watcher's fixed wait for the file to settle. */
function editorOf(folder: string, waves: number) {
  const store = new ConfigStore(installationAt(ROOT), folder);
  let [parts, health] = [new Map() as ReadonlyMap<string, object>, 1];
  const pickUp = async () => {
    await store.reload();
    const { variants, problems, fallbacks } = await store.catalogue();
    const reply = JSON.stringify(packCatalogue({ variants, problems, fallbacks }, new Set(parts.keys()), partId));
    const unpacked = unpackCatalogue(JSON.parse(reply), parts);
    parts = unpacked.parts;
    const { config } = unpacked.catalogue.variants[0];
    assert.deepEqual([config.classic.DIFFICULTY.health, config.waves.waves.length, problems], [health, waves, []]);
  };
  return async () => {
    writeFiles(folder, { 'classic.ini': `[DIFFICULTY]\nhealth=${++health}` });
    const started = performance.now();
    await pickUp();
    return performance.now() - started;
  };
}

export async function benchReload() {
  const wavesFile = (count: number) => ({
    'WaveConfiguration.txt': Array.from({ length: count }, (_, wave) => `wave\n0, 1, 0, ${wave + 1}, 1, 2`).join('\n'),
  });
  const [small, large] = [makeFolder(wavesFile(1)), makeFolder(wavesFile(WAVES))];
  try {
    const ms = await inTurns(
      { plain: editorOf(small.path, 1), besideLongWaves: editorOf(large.path, WAVES) },
      { warmUp: 3, rounds: 11 },
    );
    return { unrelated: ms.besideLongWaves / ms.plain, ms };
  } finally {
    small.remove();
    large.remove();
  }
}
