import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { readText, ROOT, writeFiles } from '../tests/support/files.ts';

/** Our own install scripts around a one-line program. Its build needs a dev dependency, which is kept beside it. */
function smallPackage() {
  const { name, version, type, bin, files, scripts } = JSON.parse(readText(ROOT, 'package.json'));
  return {
    'package.json': JSON.stringify({
      name,
      version,
      type,
      bin,
      files,
      scripts: { prepare: scripts.prepare, build: 'node --import bundler -e 0' },
      devDependencies: { bundler: 'file:bundler' },
    }),
    'build/install.js': readText(ROOT, 'build/install.js'),
    'build/prepare.js': readText(ROOT, 'build/prepare.js'),
    'bundler/package.json': JSON.stringify({ name: 'bundler', version: '1.0.0' }),
    'bundler/index.js': `const fs = require('node:fs');
      fs.mkdirSync('dist', { recursive: true });
      fs.writeFileSync('dist/cli.js', '#!/usr/bin/env node\\nconsole.log("built")');`,
  };
}

test('npm install -g GIT-URL leaves a command that runs', () => {
  // A plain name, since it becomes part of a URL.
  const work = mkdtempSync(join(tmpdir(), 'redoubt-'));
  onTestFinished(() => rmSync(work, { recursive: true, force: true }));
  const [source, prefix] = [join(work, 'source'), join(work, 'prefix')];
  const env = { ...process.env, npm_config_offline: 'true', npm_config_cache: join(work, 'cache') };
  const run = (command, cwd = source) => execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

  writeFiles(source, smallPackage());
  run('npm install --package-lock-only --ignore-scripts');
  run('git init && git add . && git -c user.name=Test -c user.email=test@redoubt.example commit --no-gpg-sign -m Test');
  run(`npm install -g --prefix "${prefix}" git+${pathToFileURL(source).href}`, work);
  expect(run(`"${join(prefix, process.platform === 'win32' ? '' : 'bin', 'redoubt')}"`)).toBe('built\n');
});
