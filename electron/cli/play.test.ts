import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { startServer } from '../../tests/support/cli.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { failureReason } from './failure-reason.ts';

const NOISE = '[7:1225/173720.3:ERROR:dbus/bus.cc:405] Failed to connect to the bus\n';

test.each([
  [
    '[1225/173720.4:FATAL:electron_main_delegate.cc:218] Running as root is not supported.\r\n',
    'Running as root is not supported.',
  ],
  ['[7:1225/173720.3:ERROR:ozone_platform_x11.cc:256] Missing X server or $DISPLAY\n', 'Missing X server or $DISPLAY'],
  [
    '/a/electron: error while loading shared libraries: libgbm.so.1\n',
    'error while loading shared libraries: libgbm.so.1',
  ],
  [
    'HTTPError: Response code 404\n    at download\nError: Electron failed to install correctly.\n',
    'Response code 404',
  ],
  ['TypeError: fetch failed\n    at fetch {\n  [cause]: Error: getaddrinfo ENOTFOUND\n', 'getaddrinfo ENOTFOUND'],
  ['', undefined],
])('the reason in %j is %j', (output, reason) => expect(failureReason(NOISE + output)).toBe(reason));

async function expectFallback(runtimeFolder, message) {
  const env = { ELECTRON_OVERRIDE_DIST_PATH: runtimeFolder, PATH: runtimeFolder };
  const server = await startServer(scratch(), [], { env });
  onTestFinished(() => server.stop());
  await vi.waitFor(() => expect(server.stderr()).toContain(message));
}

test('a runtime that is not there is named', async () => {
  const folder = scratch();
  await expectFallback(folder, `in your browser.\nReason: There is no program at ${folder}`);
});

// The runtime here is a shell script. Only on Linux is its name the same whether or not the real one is installed.
test.runIf(process.platform === 'linux').each([
  ['echo "[1:FATAL:a.cc:1] No usable sandbox!" >&2; exit 1', 'No usable sandbox!'],
  ['exit 3', 'It ended with exit code 3.'],
])('on Linux, a runtime that does `%s` is explained', async (script, reason) => {
  const folder = scratch({ electron: `#!/bin/sh\n${script}` });
  chmodSync(join(folder, 'electron'), 0o755);
  await expectFallback(folder, `would not start, so Redoubt opens in your browser.\nReason: ${reason}\n`);
});
