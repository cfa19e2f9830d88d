import 'app-builder-lib';
import FpmTarget from 'app-builder-lib/out/targets/FpmTarget.js';
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js';
import { expect, test } from 'vitest';
import config from './electron-builder.json';

const validate = (candidate) => validateConfiguration(structuredClone(candidate), { isEnabled: false });

test("the builder config follows electron-builder's schema, which does catch a misspelt key", async () => {
  await expect(validate(config)).resolves.toBeUndefined();
  await expect(validate({ ...config, nsis: { onClick: false } })).rejects.toThrow(/configuration.nsis/);
});

test('it builds the targets that the manual lists, and claims no file type', () => {
  // The schema accepts any name for a target.
  expect([config.win.target, config.mac.target, config.linux.target]).toEqual([
    ['nsis', 'zip'],
    [{ target: 'dmg', arch: ['x64', 'arm64'] }],
    ['AppImage', 'deb', 'tar.gz'],
  ]);
  expect(JSON.stringify(config)).not.toMatch(/fileAssociations|mimeType/i);
});

test("the deb asks for what electron-builder's own list has, and for ALSA and GBM, without which Electron does not start", () => {
  const needed = [...FpmTarget.prototype.getDefaultDepends('deb'), 'libasound2', 'libgbm1'];
  expect(config.deb.depends.flatMap((choice) => choice.split(' | '))).toEqual(expect.arrayContaining(needed));
});

test('the AppImage is not built with the old toolset, which needs libfuse2 and puts --no-sandbox in its menu entry', () => {
  expect(config.toolsets.appimage).toMatch(/^[1-9]/);
});
