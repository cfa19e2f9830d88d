import fc from 'fast-check';
import { expect, test } from 'vitest';
import { configWithUnits, shippedConfig, unitsFrom } from '../../../../tests/support/defence.ts';
import { parseWaveFile } from '../../../formats/wave-file.ts';
import { classicRules } from '../rules/classic.ts';
import { survivorRules, warsRules } from '../rules/grid-games.ts';
import { withChanges } from '../upgrades.ts';
import { describeStats, traitsOf } from './describe.ts';
import { UNIT_KEYS } from './keys.ts';
import { parseUnitsFile } from './units-file.ts';

const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join('\n');

test.each([
  ['[TOWER a]\nrange=2', 1, '[TOWER a] needs cost: a whole number from 0 to 10^15.'],
  ['[CREEP 7]\nhealth=1', 1, 'give the creep an id with a letter'],
  ['[CREEP a]', 1, '[CREEP a] needs health'],
  ['[TOWER a]\ncost=1\nattack=laser', 3, 'expected beam, shot, burst, missile, lob, pulse or none.'],
  ['[TOWER a]\ncost=1\narea=splash', 3, 'RADIUS is missing: a number from 0 to 1000.'],
  ['[TOWER a]\ncost=1\narea=chain 99 2', 3, 'JUMPS is "99"; expected a whole number from 1 to 32.'],
  ['[TOWER a]\ncost=1\neffects=push 1, critcal 0.5 2', 3, 'The fault is in "critcal 0.5 2". Did you mean critical?'],
  ['[TOWER a]\ncost=1\neffects=push 1 bounty 2', 3, 'is a comma missing?'],
  ['[TOWER a]\ncost=1\neffects=critical 0,5 2', 3, 'In a list, write decimals with a point.'],
  [`[TOWER a]\ncost=1\neffects=${'push 1,'.repeat(17)}`, 3, 'It has 17 items; the limit is 16.'],
  ['[TOWER a]\ncost=1\neffects=status posion\n[STATUS poison]', 3, 'Did you mean STATUS poison?'],
  ['[TOWER a]\nextends=simpel', 2, 'Did you mean TOWER simple?'],
  ['[TOWER a]\nextends=b\n[TOWER b]\nextends=a', 2, 'leads back to itself through extends: a, b, a.'],
  [
    '[CREEP a]\nhealth=1\nonDeath=spawn b 1\n[CREEP b]\nhealth=1\nevery=1 spawn a 1',
    3,
    'through onDeath or every: a, b, a.',
  ],
  ['[CREEP a]\nhealth=1\nonDeath=spawn b 1\n[CREEP b]\nextends=a', 1, 'leads back to itself'],
  [
    '[CREEP a]\nhealth=1\nonDeath=spawn b 40\n[CREEP b]\nhealth=1\nonDeath=spawn creep1 30',
    3,
    'leads to 1240 creeps in all; the limit is 1000.',
  ],
  ['[CREEP a]\nhealth=1\nonDeath=dash 2', 3, 'expected a list between commas of spawn ID COUNT.'],
  ['[CREEP a]\nhealth=1\nevery=0.01 dash 2', 3, 'SECONDS is "0.01"; expected a number from 0.1 to 1000000.'],
  ['[CREEP a]\nhealth=1\nresists=physical 50', 3, 'SHARE is "50"; expected a number from -10 to 1.'],
  ['[STATUS a]\nstacks=51', 2, 'expected a whole number from 1 to 50.'],
  ['[TOWER a]\ncost=1\nupgrades=b\n[UPGRADE b]\ncost=1\nrequires=c\n[UPGRADE c]\ncost=1', 3, 'add c to its upgrades.'],
  ['[UPGRADE b]\ncost=1\nrequires=b', 3, 'leads back to itself through requires'],
  [numbered(6, (index) => `[TOWER tower${index + 1}]\ngames=wars`), 2, 'No tower is left on sale in survivor'],
  [numbered(300, (index) => `[STATUS s${index}]`), 201, 'the limit is 200.'],
])('a bad entry (%#) gets its line and what is accepted', (text, line, message) => {
  const { value, problems } = parseUnitsFile('units.ini', text);
  expect([value, problems[0]]).toMatchObject([
    null,
    { severity: 'error', line, message: expect.stringContaining(message) },
  ]);
});

test.each([
  ['[CREEP a]\nhealth=1\narmor=2', 'Did you mean armour?'],
  [
    '[CREEP a]\nhealth=1\nresists=fier 1\n[SPELL b]\ndamageType=fire',
    'Nothing deals damage of the type "fier". Did you mean fire?',
  ],
  ['[SPELL a]\ndamage=9\narea=splash 2', 'a pulse hits all in its range'],
  ['[TOWER a]\nextends=simple\n[UPGRADE b]\ncost=1', 'No tower has b among its upgrades.'],
])('a slip (%#) that can be played with is a warning', (text, message) => {
  expect(parseUnitsFile('units.ini', text).problems).toMatchObject([
    { severity: 'warning', line: 3, message: expect.stringContaining(message) },
  ]);
});

test('letter case, spaces, a trailing comma and a decimal comma outside a list change nothing', () => {
  expect(
    unitsFrom('[ tower  A ]\nCOST = 5\nArea = Splash  1,5\neffects = Push 1 ,\n[Creep b]\nhealth=1\nevery=2,5, DASH 1'),
  ).toEqual(unitsFrom('[TOWER a]\ncost=5\narea=splash 1.5\neffects=push 1\n[CREEP b]\nhealth=1\nevery=2.5 dash 1'));
});

test('a layer changes single keys of the one below, and may not close a circle with it', () => {
  const below = unitsFrom('[CREEP a]\nhealth=5\nonDeath=spawn b 1\n[CREEP b]\nhealth=1');
  expect(parseUnitsFile('u', '[CREEP a]\narmour=2', below).value['CREEP a']).toMatchObject({ health: 5, armour: 2 });
  expect(parseUnitsFile('u', '\n[CREEP b]\nonDeath=spawn a 1', below).problems).toMatchObject([{ line: 3 }]);
});

test('a tower is sold where games says, and by default where what it extends is', () => {
  const config = configWithUnits(
    '[TOWER a]\ncost=1\n[TOWER b]\nextends=tower2\n[TOWER sniper]\ngames=wars\n[SPELL c]\ngames=wars',
  );
  const idsIn = ({ towers, spells }) =>
    [...towers, ...spells].map(({ id }) => id).filter((id) => !id.startsWith('tower'));
  expect([classicRules, survivorRules, warsRules].map((rules) => idsIn(rules(config)))).toEqual([
    ['simple', 'multi', 'slowing', 'bomb', 'a'],
    ['b'],
    ['sniper', 'b', 'c'],
  ]);
});

test('extends takes all but the name from an imported tower, with what units.ini has changed of that', () => {
  const { towers } = classicRules(
    configWithUnits('[TOWER bomb]\nhits=ground\n[TOWER big-bomb]\nextends=bomb\ndamage=99'),
  );
  const [bomb, big] = towers.slice(-2);
  expect(big).toEqual({
    ...bomb,
    id: 'big-bomb',
    name: 'Big bomb',
    description: null,
    stats: { ...bomb.stats, damage: 99, hits: 'ground' },
  });
});

test('a copy of a creep is not on sale unless it says so', () => {
  const { creeps } = warsRules(configWithUnits('[CREEP big_one]\nextends=creep1\n[CREEP b]\nextends=creep1\nprice=7'));
  expect([0, -2, -1].map((kind) => creeps.at(kind).price)).toEqual([50, 0, 7]);
});

test("what units.ini gives a roster tower lasts through the roster's levels", () => {
  const [{ stats, upgrades }] = survivorRules(configWithUnits('[TOWER tower1]\narea=chain 2 2\neffects=push 1')).towers;
  const top = upgrades[0].levels.slice(0, 2).reduce((now, { changes }) => withChanges(now, changes), stats);
  expect([top.damage > stats.damage, top.area.kind, top.effects]).toEqual([
    true,
    'chain',
    [{ kind: 'push', cells: 1 }],
  ]);
});

test('a wave names a creep and a road, and a repeat grows the health that it leaves to the creep', () => {
  const text = '0, 1, ogre, -, -, -, 2, North\nrepeat, 2, 5, 1, 0\nwave\n0, 1, 3, -, 1, 1';
  const config = { ...configWithUnits('[CREEP ogre]\nhealth=70'), waves: parseWaveFile('w', text, ['ogre']).value };
  const { creeps, waves } = classicRules(config);
  const ogre = creeps.findIndex(({ id }) => id === 'ogre');
  expect(waves.waves.flatMap(({ batches }) => batches)).toMatchObject([
    { type: ogre, health: 70, road: 'north' },
    { type: ogre, health: 145 },
    { type: 3, health: shippedConfig.rosterCreeps.CREEP4.health },
  ]);
  expect(parseWaveFile('w', '0, 1, orge, -, -, -', ['ogre']).problems[0].message).toMatch(
    /units\.ini\. Did you mean ogre\?$/,
  );
});

test('the shop and the preview describe a unit from its keys', () => {
  const rules = classicRules(
    configWithUnits(`[TOWER a]\ncost=1\nattack=lob\narea=splash 1\nhits=ground\neffects=status poison\naura=reload 0.8
      [STATUS poison]\ndamagePerSecond=5\n[CREEP b]\nhealth=1\narmour=3\nonDeath=spawn creep1 3`),
  );
  expect(describeStats(rules.towers.at(-1).stats, rules)).toEqual([
    'Lobs shells over everything',
    'Blast 2 cells across',
    'Poison: 5 damage a second for 3 s',
    'Cannot hit fliers',
    'Towers in range: -20% reload time',
  ]);
  expect(traitsOf(rules.creeps.at(-1), rules, (id) => id).map(({ detail }) => detail)).toEqual([
    'Each hit does 3 less',
    'When killed, it spawns 3 × creep1',
  ]);
});

test('any lines made of its own words are refused with a line, or give rules for every game', () => {
  const ids = fc.constantFrom('a', 'b', 'simple', 'creep1');
  const word = fc.oneof(
    ids,
    fc.constantFrom('1', '0', '-1', ',', 'spawn', 'status', 'none', 'yes', 'splash', 'wars', ''),
  );
  const section = fc.constantFrom(...Object.keys(UNIT_KEYS)).chain((kind) => {
    const line = fc.tuple(fc.constantFrom(...Object.keys(UNIT_KEYS[kind])), fc.array(word, { maxLength: 3 }));
    return fc
      .tuple(ids, fc.array(line, { maxLength: 2 }))
      .map(([id, lines]) =>
        [`[${kind} ${id}]`, 'cost=1', 'health=1', ...lines.map(([key, words]) => `${key}=${words.join(' ')}`)].join(
          '\n',
        ),
      );
  });
  fc.assert(
    fc.property(fc.array(section, { maxLength: 3 }), (sections) => {
      const { value: units, problems } = parseUnitsFile('u', sections.join('\n'), shippedConfig.units);
      if (!units) return problems.every(({ line }) => line >= 1);
      return [classicRules, survivorRules, warsRules].every(
        (rules) => rules({ ...shippedConfig, units }).towers.length > 0,
      );
    }),
    { numRuns: 300 },
  );
});
