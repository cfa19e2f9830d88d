import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SHIPPED_CONFIG, writeFiles } from '../../tests/support/files.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { loadCatalogue } from './catalogue.ts';

const load = (folder, earlier?) => loadCatalogue(SHIPPED_CONFIG, folder, { earlier, only: ['mine'] });

/** The texts of one file have the same length where they can, and what some mean depends on another file. */
const TEXTS = {
  'units.ini': ['[CREEP ant]\nhealth=1', '[CREEP ant]\nhealth=2', '[CREEP bee]\nhealth=1'],
  'WaveConfiguration.txt': ['0,1,ant,5,1,1', '0,1,bee,5,1,1', '0,1,0,5,1,1', '0,1,0,x,1,1'],
  'classic.ini': ['[TOWERS]\nsellShare=0.1', '[TOWERS]\nsellShare=0.2', '[TOWERS]\nsellShare=bad'],
  'maps/own.map': ['0,0\n5,0', '0,0\n6,0', '0,0\nx,0'],
  'mods/mine/classic.ini': ['[DIFFICULTY]\nhealth=2', '[DIFFICULTY]\nhealth=3'],
  'mods/mine/units.ini': ['[CREEP cat]\nextends=ant', '[CREEP dog]\nhealth=1'],
  'mods/mine/mod.ini': ['name=Mine\n[MISSION a]\nmap=own\nwaves=a.txt'],
  'mods/mine/a.txt': ['0,1,cat,5,1,1', '0,1,bee,5,1,1'],
};
const EDITS = Object.entries(TEXTS).flatMap(([path, texts]) => texts.map((text) => ({ [path]: text })));
const FIRST = Object.fromEntries(Object.entries(TEXTS).map(([path, [text]]) => [path, text]));

test('after any edits, a reload gives what parsing every file again would', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...EDITS), { minLength: 6, maxLength: 10 }), (edits) => {
      const folder = scratch(FIRST);
      let loaded = load(folder);
      for (const edit of edits) {
        writeFiles(folder, edit);
        const { cache: _, ...afresh } = load(folder, { lastGood: loaded.lastGood });
        loaded = load(folder, loaded);
        const { cache, ...reloaded } = loaded;
        expect(reloaded).toEqual(afresh);
      }
    }),
    { numRuns: 6 },
  );
});

test('a reload parses only the files that an edit bears on', () => {
  const folder = scratch(FIRST);
  const before = load(folder);
  writeFiles(folder, { 'units.ini': TEXTS['units.ini'][1] });
  const after = load(folder, before);
  const [old, now] = [before.variants[0], after.variants[0]];
  expect(after.problems).toEqual([]);
  expect(now.config.units).not.toEqual(old.config.units);
  expect(now.config.waves).toBe(old.config.waves);
  expect(now.maps.at(-1).map).toBe(old.maps.at(-1).map);
  expect(after.variants[1].mod.missions[0].waves).toBe(before.variants[1].mod.missions[0].waves);
});

test("a mod's units, with the looks of its theme, are kept through an edit of another file", () => {
  const folder = scratch({
    ...FIRST,
    'mods/mine/units.ini': '[CREEP cat]\nhealth=1',
    'mods/mine/theme.ini': '[CREEP cat]',
  });
  const before = load(folder);
  writeFiles(folder, { 'maps/own.map': TEXTS['maps/own.map'][1] });
  const [old, now] = [before.variants[1], load(folder, before).variants[1]];
  expect(now.config.units['CREEP cat'].look).toBe('CREEP cat');
  expect(now.config.units).toBe(old.config.units);
  expect(now.plain.units).toBe(old.plain.units);
});
