import { expect, test } from 'vitest';
import { importFault } from './lint-plugin.js';

test.each([
  ['renderer/games/horde/ui.ts', 'renderer/menus/page.tsx', undefined],
  ['renderer/games/horde/ui.ts', 'core/games/horde/model.ts', undefined],
  ['renderer/games/index.ts', 'renderer/games/horde/ui.ts', undefined],
  ['renderer/main.tsx', 'renderer/screens/app.tsx', undefined],
  ['electron/cli/main.ts', 'package.json', undefined],
  ['renderer/games/horde/ui.ts', 'core/games/pilot/model.ts', 'No game imports another.'],
  ['core/games/horde/model.ts', 'core/games/defence/units/keys.ts', 'No game imports another.'],
  ['renderer/theme/skin.ts', 'renderer/ui/format.ts', 'A layer imports only the layers below it.'],
  ['core/api.ts', 'electron/main.ts', 'core/ imports only itself and core/.'],
  ['renderer/theme/skin.ts', 'themes/art/make.ts', 'renderer/ imports only itself and core/.'],
])('%s importing %s gets %s', (from, to, fault) => {
  expect(importFault(from.split('/'), to.split('/'))).toBe(fault);
});
