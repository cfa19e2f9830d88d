import { expect, test } from 'vitest';
import { MODES } from '../../core/games/defence/modes.ts';
import { shippedConfig } from '../../tests/support/defence.ts';
import { saveToContinue } from './continuing.ts';
import { ARCADE_IDS } from './navigation.ts';

const save = (game, outcome = 'playing') => ({ about: { record: { game } }, standing: { outcome } });

test.each([...Object.keys(MODES), ...ARCADE_IDS])(
  'Continue takes a save of %s unless its rules are a sandbox',
  (id) => {
    const [newest, older] = [save(id), save('classic')];
    const isSandbox = MODES[id]?.rules(shippedConfig).sandbox;
    expect(saveToContinue([save('wars', 'won'), newest, older])).toBe(isSandbox ? older : newest);
  },
);
