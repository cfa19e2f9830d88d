import { spawnSync } from 'node:child_process';

/** The programs that the network tests run, each with the Debian package that has it. `.ci/run` installs them. */
const PACKAGES = { 'redis-server': 'redis-server', ip: 'iproute2' };

export function requireProgram(program: keyof typeof PACKAGES): void {
  if (spawnSync(program, ['--version']).error)
    throw new Error(`This test needs ${program}. On Debian or Ubuntu, install the package ${PACKAGES[program]}.`);
}

/** The test files that this system cannot run, each with the reason. */
export function unrunnableTests(): Record<string, string> {
  return {
    ...(process.platform !== 'linux' && { 'tests/network/discovery.test.ts': 'only Linux has network namespaces' }),
    ...(process.platform === 'win32' && {
      'tests/network/redis.test.ts': 'there is no Redis for Windows',
      'tests/network/signals.test.ts': 'Windows has no signals',
    }),
  };
}
