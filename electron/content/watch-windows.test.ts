import { EventEmitter } from 'node:events';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { scratch } from '../../tests/support/scratch.ts';

// In a file of its own, because chokidar looks at the platform once, as it is imported.
test('on Windows no subfolder is held open, which would keep it from being renamed or removed', async () => {
  const folder = scratch({ 'Peas/towers/gun.png': '' });
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const handles = vi
    .spyOn(fs, 'watch')
    .mockImplementation(() => Object.assign(new EventEmitter(), { ref() {}, close() {} }));
  syncBuiltinESMExports();
  const { watchFolder } = await import('./watch.ts');
  platform.mockRestore();

  const watch = await watchFolder(folder, expect.unreachable, expect.unreachable);
  onTestFinished(() => watch.close());
  expect(handles.mock.calls.map(([path]) => path).filter((path) => path.includes('Peas'))).toEqual([]);
  expect(handles).toHaveBeenCalledWith(
    expect.any(String),
    expect.objectContaining({ recursive: true }),
    expect.anything(),
  );
});
