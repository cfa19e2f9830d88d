// What npm runs before it packs or installs this package. Plain JavaScript, because no dependency may be there yet.
import { execSync } from 'node:child_process';
import { existsSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import './install.js';

execSync('npm run -s build', { stdio: 'inherit' });

// For `npm install -g GIT-URL`, npm runs `npm install` in a temporary clone and passes -g on by mistake (npm/cli#8440).
// That installs a link to the clone, which is about to be deleted, so a copy has to take the link's place.
const isInTemporaryClone = process.env._PACOTE_NO_PREPARE_ !== undefined;
if (isInTemporaryClone) {
  const installed = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'redoubt');
  if (existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    execSync('npm install --global --install-links --ignore-scripts .', { stdio: 'inherit' });
  }
}
