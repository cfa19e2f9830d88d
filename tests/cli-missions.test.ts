import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runCli } from './support/cli.ts';
import { scratch } from './support/scratch.ts';
import { inMod } from './support/small-mod.ts';

const simulate = (home: string, options: string, ...more: string[]) =>
  runCli(home, 'simulate', '--json', ...options.split(' '), ...more);

test('a mission plays by the name of its mod, at any difficulty', () => {
  const home = scratch(inMod());
  const idle = '--mission first --player none --difficulty';
  expect(simulate(home, `${idle} hard --mod`, 'Small Siege').json().waves).toEqual([
    { leaks: 3, lives: 2, money: 100, kills: 0 },
  ]);
  expect(simulate(home, `${idle} easy --scenario small --challenge --perks all`).json()).toMatchObject({
    outcome: 'lost',
    waves: [{ money: 155 }],
  });
});

test('a mod that is not installed plays by its path, and its replay plays after it is gone', () => {
  const home = scratch(inMod({}, 'work'));
  const [mod, replay] = [join(home, 'work'), join(home, 'run.redoubt')];
  const played = simulate(home, '--mission second --only bow --record', replay, '--mod', mod).json();
  expect(played).toMatchObject({ outcome: 'won', waves: [{ kills: 2 }, { kills: 4 }] });
  rmSync(mod, { recursive: true });
  expect(runCli(home, 'replay', replay, '--json').json()).toEqual(played);
});

test('a wrong mission names the right ones, and a broken mod stops only its own games', () => {
  const home = scratch({ ...inMod(), ...inMod({ 'units.ini': '[TOWER a]' }, 'config/mods/broken') });
  expect(simulate(home, '--mod small --mission third')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/choose first or second/),
  });
  expect(simulate(home, '--mod broken')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/units.ini:1: error/),
  });
});

test("a player's scenario called campaign plays as it did before there was one, and leaves the campaign alone", () => {
  const rich = '[DIFFICULTY]\nmoney=10';
  const home = scratch({ 'config/scenarios/campaign/classic.ini': rich, 'config/scenarios/rich/classic.ini': rich });
  const idle = (folder: string, options: string) => simulate(folder, `--player none --waves 1 ${options}`).json();
  expect(idle(home, '--scenario campaign')).toEqual(idle(home, '--scenario rich'));
  expect(idle(home, '--mod campaign --mission millbrook')).toEqual(
    idle(scratch(), '--mod campaign --mission millbrook'),
  );
});
