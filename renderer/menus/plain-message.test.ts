import { expect, test } from 'vitest';
import { plainPartOf } from './plain-message.ts';

test.each([
  ['"Bugs" is exported: /home/ann/redoubt/exports/Bugs.zip', '"Bugs" is exported.'],
  ['The disk is full: C:\\Users\\Ann\\Redoubt\\saves.', 'The disk is full.'],
  [
    'The theme "a.zip: b" cannot be read, so the default is used. Half.zip:0: error: The ZIP is incomplete.',
    'The theme "a.zip: b" cannot be read, so the default is used.',
  ],
  ['settings.json was damaged and has been set aside.', 'There is a problem with one of your files.'],
  ['Something went wrong: x is not a function', 'Something went wrong.'],
])('%s is cut short', (message, plain) => {
  expect(plainPartOf(message)).toBe(plain);
});

test.each(['Saved as "/tmp/notes.txt".', 'A picture is installed together with its .map file; drop both at once.'])(
  '%s names no file, and is left whole',
  (message) => {
    expect(plainPartOf(message)).toBe(message);
  },
);
