import * as v from 'valibot';
import { expect, test } from 'vitest';
import { loadCatalogue } from '../../electron/content/catalogue.ts';
import { SHIPPED_CONFIG } from '../../tests/support/files.ts';
import { loadMod } from '../../tests/support/mods.ts';
import { scratch } from '../../tests/support/scratch.ts';
import { Defence } from '../games/defence/defence.ts';
import { DEFENCE_GAME } from '../games/defence/definition.ts';
import { MODES } from '../games/defence/modes.ts';
import { SetupSchema } from '../games/defence/setup.ts';
import { simulate } from '../play/simulate.ts';
import { unitsMet } from './codex.ts';
import { describePerk } from './describe-perk.ts';
import { difficultyOf, variantAt } from './difficulty.ts';
import { missionSetup } from './mission-setup.ts';

function setupOf({ mission = 0, isChallenge = false, level = 'normal', hasPerks = false, files = {} } = {}) {
  const { variants, variant } = loadMod(files);
  const { config, maps, mod } = variant;
  const { rules } = isChallenge ? mod.missions[mission].challenge : mod.missions[mission];
  const { map } = maps.find(({ id }) => id === rules.map);
  const perks = hasPerks ? mod.perks : [];
  const setup = missionSetup({ config, map, rules, difficulty: difficultyOf(variants, level), perks, seed: 1 });
  // What cannot be stored cannot be saved or replayed.
  expect(v.parse(SetupSchema, JSON.parse(JSON.stringify(setup)))).toEqual(setup);
  return setup;
}

const withMission = (keys: string) => ({ files: { 'mod.ini': `[MISSION a]\nmap=maps/lane.map\n${keys}` } });
const ids = (units) => units.map(({ id }) => id);

test('a mission sells its own towers in its own order, without the upgrades that it locks', () => {
  const [first, second] = [setupOf().rules, setupOf({ mission: 1 }).rules];
  expect([ids(first.towers), ids(first.towers[0].upgrades)]).toEqual([['bow'], ['long-bow']]);
  expect([ids(second.towers), ids(second.towers[0].upgrades), ids(second.spells)]).toEqual([
    ['bow', 'simple'],
    ['long-bow', 'great-bow'],
    ['zap'],
  ]);
  expect(setupOf(withMission('towers=simple\nlocked=all')).rules.towers[0].upgrades).toEqual([]);
  expect(setupOf(withMission('towers=bow\nlocked=long-bow')).rules.towers[0].upgrades).toEqual([]);
});

test.each([
  ['easy', 130, 15, 28],
  ['normal', 100, 10, 40],
  ['hard', 100, 5, 50],
])('on %s a mission has %i money and %i lives, and an ant %i health', (level, money, lives, health) => {
  expect(setupOf({ level }).rules).toMatchObject({ money, lives, waves: { waves: [{ batches: [{ health }] }] } });
});

test('difficulty multiplies what a mod has set, where a scenario laid over it would replace that', () => {
  const files = { 'classic.ini': '[DIFFICULTY]\nhealth=2', 'survivor/rules.ini': '[START]\nlives=50' };
  const { variants, variant } = loadMod(files);
  const { id, config } = variantAt(variants, variant, 'hard');
  expect([id, MODES.classic.rules(config).healthFactor, MODES.survivor.rules(config).lives]).toEqual([
    'small+hard',
    2.5,
    25,
  ]);
  // Records are kept under these ids.
  expect([variantAt(variants, variants[0], 'hard').id, variantAt(variants, variant, 'normal').id]).toEqual([
    'hard',
    'small',
  ]);
});

test('perks change their own towers and the upgrades of those', () => {
  const { rules } = setupOf({ mission: 1, hasPerks: true });
  expect(rules).toMatchObject({ money: 125, lives: 12 });
  expect(rules.towers[0]).toMatchObject({ cost: 40, stats: { damage: 30, range: 4 } });
  expect(rules.towers[0].upgrades[0].levels).toEqual([{ cost: 16, changes: { damage: 45 } }]);
  expect(rules.towers[1]).toEqual(setupOf({ mission: 1 }).rules.towers[1]);
});

test('a perk is described from its figures', () => {
  const names = { tower: (id) => id.toUpperCase(), spell: (id) => id };
  expect(loadMod().variant.mod.perks.map((perk) => describePerk(perk, names))).toEqual([
    [{ changes: '+50% damage, −20% price', subject: 'BOW' }],
    [{ changes: '+25 money, +2 lives', subject: 'At the start' }],
  ]);
});

test('one life is one life at any difficulty and with any perks, and no selling means none', () => {
  const game = new Defence(setupOf({ isChallenge: true, level: 'easy', hasPerks: true }));
  expect(game.setup.rules).toMatchObject({ lives: 1, money: 155 });
  game.apply(0, { type: 'build', kind: 0, x: 3.5, y: 0.8 });
  expect(game.apply(0, { type: 'sell', tower: game.boards[0].towers[0].id })).toEqual({ code: 'noSelling' });
});

test('fixed towers stand from the start, and no other can be built', () => {
  const game = new Defence(setupOf(withMission('waves=waves/ants.txt\ntowers=none\nbuild=bow@3,1')));
  expect(game.apply(0, { type: 'build', kind: 0, x: 5.5, y: 0.8 })).toEqual({ code: 'noSuchTower' });
  expect(simulate(DEFENCE_GAME, game).achievementFor(0).medal).toBe('gold');
});

test.each([
  [30, 'gold'],
  [29, 'silver'],
  [6, 'silver'],
  [5, 'bronze'],
])('losing three of %i lives earns %s', (lives, medal) => {
  const game = new Defence(setupOf(withMission(`waves=waves/ants.txt\nlives=${lives}`)));
  expect(simulate(DEFENCE_GAME, game, { player: 'none' }).achievementFor(0).medal).toBe(medal);
});

test('a mission can follow the rules of Survivor or of Tower Wars', () => {
  const survivor = setupOf(withMission('game=survivor\nwaves=waves/ants.txt\nmoney=70')).rules;
  expect([survivor.placement, survivor.money, survivor.waves.waves.length]).toEqual(['grid', 70, 1]);
  const wars = setupOf(withMission('game=wars\nopponents=2\nlives=7')).rules;
  expect([wars.seats.length, wars.lives]).toEqual([3, 7]);
});

test('a creep is met when its wave starts, and with it those that it spawns', () => {
  const { rules } = setupOf(withMission('towers=bow\nspells=none\nwaves=waves/beetles.txt'));
  expect([0, 1, 2].map((wave) => unitsMet(rules, wave).join())).toEqual([
    'TOWER bow',
    'TOWER bow,CREEP ant',
    'TOWER bow,CREEP ant,CREEP beetle',
  ]);
});

test.each([
  [{ 'units.ini': '[TOWER a]\ncost=1' }, 'classic sandboxClassic'],
  [{ 'units.ini': '[TOWER a]\ncost=1\ngames=wars' }, 'wars'],
  [{ 'units.ini': '[CREEP a]\nhealth=1' }, 'sandboxClassic sandboxGrid'],
  [{ 'units.ini': '[CREEP a]\nhealth=1\nprice=5' }, 'wars sandboxClassic sandboxGrid'],
  [{ 'survivor/rules.ini': '[START]\nlives=3' }, 'survivor'],
  [{ 'horde/rules.ini': '[HERO]\nhealth=3' }, 'horde'],
  [{ 'maps/a.map': '0,0\n1,0' }, 'classic survivor wars sandboxClassic sandboxGrid'],
  [{ 'classic.ini': '; nothing' }, ''],
])('a mod with %j is offered for "%s"', (files, games) => {
  const folder = scratch(Object.fromEntries(Object.entries(files).map(([path, text]) => [`mods/a/${path}`, text])));
  const { variants, problems } = loadCatalogue(SHIPPED_CONFIG, folder);
  expect([problems, variants.at(-1).games.join(' ')]).toEqual([[], games]);
});
